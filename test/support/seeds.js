const isFullRun = import.meta.env.MODE === 'full';

/** The cases that this run plays: `all` of them in `npm run test:full`, and otherwise the `quick` ones. */
export const casesOf = ({ all, quick }) => (isFullRun ? all : quick);

/** Seeds 1 to `count` in a full run, and otherwise only the `extremes` among them. */
export const seedsOf = (count, extremes) =>
  casesOf({ all: Array.from({ length: count }, (_, index) => index + 1), quick: extremes });

/** Declares a test that takes too long for `npm test`, and so belongs to `npm run test:full` alone. */
export function itInFull(name, check) {
  if (isFullRun) it(name, check);
}
