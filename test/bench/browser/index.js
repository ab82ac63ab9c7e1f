// The built elements in Chromium, on this machine's own graphics card.
import { parseArgs } from 'node:util';
import { reportPlay } from './play.js';
import { reportStarts } from './start.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '3' } },
});
const isWanted = (part) => positionals.length === 0 || positionals.includes(part);

if (isWanted('start')) await reportStarts(Number(values.runs));
if (isWanted('play')) await reportPlay();
