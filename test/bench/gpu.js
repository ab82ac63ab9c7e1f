// npm run bench:gpu -- [SCENE...] [--pictures FOLDER]
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { pixelRatioFor, QUALITIES } from '../../src/render/quality.ts';
import { adapter, openScreen } from './card.js';
import { SCENES } from './scenes.js';

const PASSES = ['shadow', 'height', 'gather', 'floor', 'backs', 'behind', 'picture', 'tone'];
/** A quality, a stage, and the budget in milliseconds. */
const RUNS = [
  ['high', 1280, 720, 8],
  ['high', 1920, 1080, 16],
  ['low', 1280, 720, 8 / 3],
];
/** The most that a frame over a transparent backdrop may take, as a share of an opaque one. */
const TRANSPARENCY_BUDGET = 1.1;
/** The first frames raise the card's clock. */
const FRAMES = { warmUp: 40, timed: 15 };

const {
  values: { pictures },
  positionals,
} = parseArgs({ allowPositionals: true, options: { pictures: { type: 'string' } } });
const printRow = (label, cells, verdict = '') =>
  console.log(`${label.padEnd(34)}${cells.map((cell) => cell.padStart(8)).join('')}  ${verdict}`);

if (pictures) mkdirSync(pictures, { recursive: true });
console.log(`${adapter.info.device}, ${adapter.info.description}. Milliseconds.`);
printRow('', ['frame', ...PASSES]);
for (const name of positionals.length > 0 ? positionals : Object.keys(SCENES)) {
  const subject = await SCENES[name](),
    scene = subject.toy.describe(1);
  for (const [quality, width, height, budget] of RUNS) {
    const ratio = pixelRatioFor(QUALITIES[quality], width, height, 1);
    const screen = await openScreen(subject, Math.round(width * ratio), Math.round(height * ratio), QUALITIES[quality]);
    await screen.time(scene, FRAMES.warmUp);
    const times = await screen.time(scene, FRAMES.timed);
    printRow(
      `${name}, ${quality}, ${height}p`,
      times.map((time) => time.toFixed(2)),
      `≤ ${budget.toFixed(1)} ${times[0] <= budget ? 'met' : 'MISSED'}`,
    );
    if (pictures && height === 720) writeFileSync(`${pictures}/${name}-${quality}.png`, await screen.photograph());
    if (quality === 'high' && height === 720) {
      screen.renderer.setBackdrop({ colour: subject.backdrop, isTransparent: true });
      const clear = await screen.time(scene, FRAMES.timed);
      const budgetMet = clear[0] <= times[0] * TRANSPARENCY_BUDGET;
      printRow(
        '  transparent',
        clear.map((time) => time.toFixed(2)),
        `${(clear[0] / times[0]).toFixed(2)} × ${budgetMet ? 'met' : 'MISSED'}`,
      );
    }
    screen.renderer.destroy();
  }
}
process.exit(0);
