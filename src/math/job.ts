/**
 * Long work that can be spread over frames. It should yield about every 0.1 ms, because code runs ten times slower
 * before the JIT has compiled it.
 */
export type Job<Result> = Generator<void, Result, void>;

/** Runs a job to its end at once. */
export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

/**
 * Visits the indices below `count` as ranges of `chunk`, and yields after each. Use it where one index is so little
 * work that a call for each would cost as much again.
 */
export function* inRanges(count: number, chunk: number, visit: (from: number, to: number) => void): Job<void> {
  for (let from = 0; from < count; from += chunk) yield visit(from, Math.min(from + chunk, count));
}

/** The loop is outside the generator, so that the JIT compiles it early and once. */
function visitEach(from: number, to: number, visit: (index: number) => void): void {
  for (let index = from; index < to; index++) visit(index);
}

/** Visits every index below `count`, yielding after each `chunk` of them. */
export const inChunks = (count: number, chunk: number, visit: (index: number) => void): Job<void> =>
  inRanges(count, chunk, (from, to) => visitEach(from, to, visit));

/** Wraps one step of work as a job, so that it can be given a frame of its own. */
export function* jobOf<Result>(make: () => Result): Job<Result> {
  yield;
  return make();
}
