/** Slips in a pasted tag that HTML passes over in silence, each with its cause. */
export function slipsIn(element: HTMLElement, attributes: readonly string[]): string[] {
  const squashed = (name: string): string => name.replaceAll(/[\W_]/g, '');
  const slips = element.getAttributeNames().flatMap((name): string[] => {
    if (name === 'width' || name === 'height') return [`${name} has no effect. Use CSS: style="${name}: 600px".`];
    const meant = attributes.find((known) => squashed(known) === squashed(name));
    return meant && meant !== name ? [`${name} has no effect. It is spelt ${meant}.`] : [];
  });
  // An unclosed tag runs to the end of its parent.
  const hasSwallowed =
    !element.nextSibling && [...element.children].some((child) => !child.slot && child.textContent.trim() !== '');
  return hasSwallowed
    ? [
        ...slips,
        `the content inside it is hidden. If the tag ends in "/>", close it with </${element.localName}> instead.`,
      ]
    : slips;
}
