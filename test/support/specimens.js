import { seededRandom } from '../../src/math/random.ts';
import { castScribble } from './artwork.js';
import { castShape } from './sculptures.js';

const FOLDERS = import.meta.glob(['../../src/specimens/*/index.ts', '!**/custom/**', '!**/sculpture/**'], {
  eager: true,
});
let word;

/** The definition in each folder of src/specimens, with three scribbled letters for the custom one and a table for the sculpture. */
export function everySpecimen() {
  word ??= castScribble(3, seededRandom(3)).specimen;
  return [
    ...Object.values(FOLDERS).map((exports) => Object.values(exports).find(({ anatomy }) => anatomy)),
    word,
    castShape('table').specimen,
  ];
}
