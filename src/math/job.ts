/** Long work that yields every fraction of a millisecond, so that it can be spread over frames. */
export type Job<Result> = Generator<void, Result, void>;

export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}
