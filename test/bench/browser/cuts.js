// Cuts and bursts in a page, for the benchmarks that run the built elements.

/** Runs in the page: the milliseconds from a first stroke until the jelly breaks open. */
export async function timeFirstCut(toy) {
  if (!toy.cut) return NaN;
  await toy.advance(4);
  const { center, max } = toy.getPieces()[0];
  const { x, y } = toy.project([center[0], max[1], center[2]]);
  const start = performance.now();
  const broken = new Promise((resolve) => toy.addEventListener('jelly-cut', resolve, { once: true }));
  if (!toy.cut(x - 170, y + 30, x + 170, y + 10)) return NaN;
  await broken;
  return performance.now() - start;
}

/** Runs in the page: bursts the jelly, or cuts its largest pieces until it will take no more. */
export async function bringToCap(toy) {
  toy.clock = 'manual';
  await toy.advance(2);
  toy.press?.();
  while (toy.press && toy.getState().phase !== 'play') await toy.advance(0.25);
  for (let stroke = 0, refusals = 0; toy.cut && refusals < 12; stroke++) {
    const pieces = toy.getPieces().toSorted((a, b) => b.volume - a.volume);
    const { center, max } = pieces[refusals % pieces.length];
    const { x, y } = toy.project([center[0], max[1], center[2]]);
    const [across, down] = [90 * Math.cos(stroke * 2.4), 60 * Math.sin(stroke * 2.4)];
    toy.cut(x - across, y - down, x + across, y + down);
    await toy.advance(1.5);
    refusals = toy.getState().pieces > pieces.length ? 0 : refusals + 1;
  }
  toy.clock = 'auto';
}
