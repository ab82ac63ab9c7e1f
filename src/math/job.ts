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

/** Visits every index below `count`, yielding after each `chunk` of them. */
export function* inChunks(count: number, chunk: number, visit: (index: number) => void): Job<void> {
  for (let first = 0; first < count; first += chunk) {
    for (let index = first; index < Math.min(first + chunk, count); index++) visit(index);
    yield;
  }
}

/** Wraps one step of work as a job, so that it can be given a frame of its own. */
export function* jobOf<Result>(make: () => Result): Job<Result> {
  yield;
  return make();
}
