// Each toy at rest in a 16:9 view, whole and at its piece cap.
import { seededRandom } from '../../src/math/random.ts';
import { CAKE_PROGRAMS } from '../../src/toys/cake/catalogue.ts';
import { FRUITS, PRESS_PROGRAMS } from '../../src/toys/press/catalogue.ts';
import { STUDY_PROGRAMS, VARIANTS } from '../../src/toys/study/catalogue.ts';
import { castScribble } from '../support/artwork.js';
import { cutToCap, rest, restingCake } from '../support/cake.js';
import { pressToBurst, restingPress } from '../support/press.js';
import { castShape } from '../support/sculptures.js';
import { makeStudy, playToCap, run, settle } from '../support/study.js';

const VIEW = { x: 0, y: 0, width: 1280, height: 720 };
const STUDIO = [226, 223, 218];

const CASTINGS = {
  custom: () => castScribble(4, seededRandom(3), 'flat'),
  standing: () => castScribble(4, seededRandom(3), 'stand'),
  model: () => castShape('animal'),
};

async function study(variant, atCap) {
  const casting = CASTINGS[variant]?.();
  const toy = await makeStudy(casting ? { casting } : { variant });
  toy.camera.setView(VIEW, VIEW);
  settle(toy);
  if (atCap) playToCap(toy, 3, { throws: false });
  run(toy, 3);
  return { toy, programs: STUDY_PROGRAMS, backdrop: STUDIO };
}

async function press(fruit, atCap) {
  const toy = await restingPress({ fruit, view: VIEW });
  if (atCap) pressToBurst(toy);
  run(toy, 5);
  return { toy, programs: PRESS_PROGRAMS, backdrop: STUDIO };
}

async function cake(_, atCap) {
  const toy = await restingCake({ view: VIEW, lit: true });
  if (atCap) cutToCap(toy, 5);
  rest(toy);
  return { toy, programs: CAKE_PROGRAMS, backdrop: [236, 217, 194] };
}

const MAKERS = [
  ...[...VARIANTS, 'standing', 'model'].map((name) => [name, study]),
  ...FRUITS.map((name) => [name, press]),
  ['cake', cake],
];

export const SCENES = Object.fromEntries(
  MAKERS.flatMap(([name, make]) => [
    [name, () => make(name, false)],
    [`${name}-pieces`, () => make(name, true)],
  ]),
);
