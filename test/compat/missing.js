/**
 * What a release had and the current build lacks, as one line each. A list may have grown and an object may have more
 * keys. Anything else must be equal.
 */
export function missingFrom(current, released, path = '') {
  if (current === undefined) return [`${path} is gone`];
  if (Array.isArray(released))
    return released.filter((name) => !current.includes(name)).map((name) => `${path} has no ${name}`);
  if (released !== null && typeof released === 'object')
    return Object.entries(released).flatMap(([key, value]) => missingFrom(current[key], value, `${path}/${key}`));
  return current === released ? [] : [`${path} was ${JSON.stringify(released)}, and is ${JSON.stringify(current)}`];
}
