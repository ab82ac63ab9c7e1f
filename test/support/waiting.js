/** Kept from the start, so that a test can count the page's frame requests without counting its own. */
const requestFrame = requestAnimationFrame.bind(window);
/** Only so that a failure names its condition. Nothing that works comes near it. */
const PATIENCE_MILLISECONDS = 60_000;

export async function frames(count = 2) {
  for (let frame = 0; frame < count; frame++) await new Promise((resolve) => requestFrame(() => setTimeout(resolve)));
}

export async function until(condition) {
  const deadline = performance.now() + PATIENCE_MILLISECONDS;
  while (!(await condition())) {
    if (performance.now() > deadline) throw new Error(`This never came true: ${condition}`);
    await frames(1);
  }
}

export const nextEvent = (target, name) =>
  new Promise((resolve) => target.addEventListener(name, resolve, { once: true }));
