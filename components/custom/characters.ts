/**
 * Splits text into characters as a person would count them. Firefox before 125 has no segmenter, so there a character
 * is one code point with its accents.
 */
export const charactersOf = (text: string): string[] =>
  'Segmenter' in Intl
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : (text.match(/.\p{M}*/gsu) ?? []);
