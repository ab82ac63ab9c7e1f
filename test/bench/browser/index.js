// The built elements in Chromium, on this machine's own graphics card.
import { parseArgs } from 'node:util';
import { TOYS } from './pages.js';
import { reportPlay } from './play.js';
import { reportStarts } from './start.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '3' } },
});
/** Those of the names that were asked for, or all of them if none was. */
function wanted(names) {
  const asked = names.filter((name) => positionals.includes(name));
  return asked.length > 0 ? asked : names;
}

const parts = wanted(['start', 'play']);
const subjects = wanted(Object.keys(TOYS));
if (parts.includes('start')) await reportStarts(subjects, Number(values.runs));
if (parts.includes('play')) await reportPlay(subjects);
