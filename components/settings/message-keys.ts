const FORM = /(Age)?(Zero|One|Two|Few|Many)?$/;
/** A key that is more edits than this from every real one gets no suggestion. */
const MAX_EDITS = 3;

/** The Levenshtein distance, without regard to letter case. */
function editsBetween(first: string, second: string): number {
  const [from, to] = [first.toLowerCase(), second.toLowerCase()];
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const letter of from) {
    const next = [row[0] + 1];
    for (let at = 0; at < to.length; at++)
      next.push(Math.min(next[at] + 1, row[at + 1] + 1, row[at] + Number(letter !== to[at])));
    row = next;
  }
  return row[to.length];
}

function describe(key: string, known: readonly string[]): string {
  const edits = known.map((each) => editsBetween(key, each));
  const fewest = Math.min(...edits);
  return `"${key}"${fewest <= Math.min(MAX_EDITS, key.length / 2) ? ` (did you mean "${known[edits.indexOf(fewest)]}"?)` : ''}`;
}

/** Whether a key is one of an element's, or its form for an age or a count. */
export const isMessageKey = (key: string, known: readonly string[]): boolean =>
  known.includes(key) || known.includes(key.replace(FORM, ''));

/** Words the console warning for keys of `messages` that the element does not have. */
export function unknownKeysWarning(tag: string, keys: readonly string[], known: readonly string[]): string {
  const named = keys.slice(0, 8).map((key) => describe(key.slice(0, 60), known));
  return `<${tag}>: messages has no key ${named.join(', ')}. The rest applies.`;
}
