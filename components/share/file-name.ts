const MAX_CHARACTERS = 48;

/** Names a clip after its heading, in any script, with nothing that a file system refuses. */
export function fileNameFor(heading: string, type: string): string {
  const words = heading
    .normalize()
    .toLowerCase()
    .replaceAll(/['’]/g, '')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  const name = Array.from(words?.join('-') ?? 'jelly').slice(0, MAX_CHARACTERS);
  return `${name.join('').replace(/-$/, '')}.${type.split('/')[1]}`;
}
