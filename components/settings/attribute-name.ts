/** Gives the attribute for a setting's property: `slowMotion` is `slow-motion`. */
export const attributeName = (property: string): string =>
  property.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
