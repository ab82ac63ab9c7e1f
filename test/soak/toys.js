// For each toy: how a round starts, what a visitor may do in it, how far from the middle its stage ends, and how far
// out of shape a piece may sleep.
import { finish } from '../../src/math/job.ts';
import { PALETTE_NAMES } from '../../src/specimens/rainbow-cake/stripes.ts';
import { castSculpture } from '../../src/specimens/sculpture/index.ts';
import { CAKE_PROGRAMS } from '../../src/toys/cake/catalogue.ts';
import { PLATE } from '../../src/toys/cake/constants.ts';
import { FRUITS, PRESS_PROGRAMS } from '../../src/toys/press/catalogue.ts';
import { BED_CORE, BED_CORNER } from '../../src/toys/press/constants.ts';
import { fitMeshed } from '../../src/toys/press/fitting.ts';
import { SPECIMENS, STUDY_PROGRAMS } from '../../src/toys/study/catalogue.ts';
import { castScribble } from '../support/artwork.js';
import { makeCake, randomCakeStroke } from '../support/cake.js';
import { restingPress } from '../support/press.js';
import { SHAPES } from '../support/sculptures.js';
import { maxDistortionOf } from '../support/shape.js';
import { SILENCE } from '../support/sound.js';
import { DEFAULTS, makeStudy, randomStroke } from '../support/study.js';
import { castWord } from '../support/words.js';
import { demand } from './rest.js';

const VIEWS = [
  [1000, 700],
  [700, 480],
  [390, 440],
  [1440, 600],
].map(([width, height]) => ({ x: 0, y: 0, width, height }));
const WORDS = ['scribble', 'scribble', 'hello-serif', 'sale-serif', 'good-sans', 'happy-birthday-serif'];
/** What the study plays, round by round: each fixed variant, a word in each pose, and a sculpture. */
const STUDY_ROUNDS = [...Object.keys(SPECIMENS).toSorted(), 'flat', 'stand', 'sculpture'];
/** A thrown piece is braked from the stage's edge on, and may slide this far past it. */
const RUN_OUT = 1.6;
/** A cut may still be under way, and then come the wait for `restore` and the pieces' glide home. */
const RESTORE_WITHIN_SECONDS = 8;
/** What the press plays, round by round. */
const PRESS_ROUNDS = [...FRUITS, 'sculpture'];

function commonMoves(player) {
  const throwAbout = () => {
    player.drag(player.between(0.08, 1.2), player.oneOf([60, 300, 900]));
    if (player.chance(0.25)) {
      player.call('twist', player.between(-7, 7));
      player.wait(0.4);
    }
    // Now and then the next move comes with the piece still in hand.
    if (player.chance(0.9)) player.call(player.chance(0.9) ? 'release' : 'cancel');
  };
  return [
    [30, throwAbout],
    [3, () => player.call('camera.orbit', player.between(-400, 400), player.between(-150, 150))],
    [1, () => player.call('camera.zoomBy', player.between(0.6, 1.6))],
    [1, () => player.call('camera.setView', ...Array(2).fill(player.oneOf(VIEWS)))],
    [0.7, () => player.call('reset')],
  ];
}

const study = {
  programs: STUDY_PROGRAMS,
  async start(round, seed, random) {
    const kind = STUDY_ROUNDS[round % STUDY_ROUNDS.length],
      oneOf = (list) => list[Math.floor(random() * list.length)];
    if (kind in SPECIMENS) return { name: kind, toy: await makeStudy({ seed, variant: kind }) };
    if (kind === 'sculpture') {
      const name = oneOf(Object.keys(SHAPES));
      return { name, toy: await makeStudy({ seed, casting: finish(castSculpture(SHAPES[name]())) }) };
    }
    const word = oneOf(WORDS);
    const casting = word === 'scribble' ? castScribble(Math.ceil(random() * 5), random, kind) : castWord(word, kind);
    return { name: `${word}, ${kind}`, toy: await makeStudy({ seed, casting }) };
  },
  moves(player) {
    const { toy, random } = player,
      settings = { ...DEFAULTS };
    const set = (changes) => player.call('configure', { ...Object.assign(settings, changes) });
    const drawStroke = () => {
      set({ tool: 'knife' });
      player.drag(0.2, 400);
      player.call('release');
      set({ tool: 'hand' });
    };
    const awaitRestore = () => {
      const { workPerFrame } = player,
        limit = player.seconds + RESTORE_WITHIN_SECONDS;
      player.workPerFrame = Infinity;
      player.call('cancel');
      player.call('noticeUser', false);
      set({ restore: 1 });
      toy.events.length = 0;
      while (!toy.events.some(({ name }) => name === 'reset')) {
        demand(player.seconds < limit, `The jelly was not restored within ${RESTORE_WITHIN_SECONDS} s.`);
        player.wait(0);
      }
      demand(toy.jelly.pieces.length === toy.parts.geometries.length, 'The restored jelly is not whole.');
      player.workPerFrame = workPerFrame;
      set({ restore: null });
    };
    const interruptRestore = () => {
      set({ restore: 0.2 });
      player.wait(player.between(0.3, 2));
      set({ restore: null });
    };
    return [
      ...commonMoves(player),
      [0.7, awaitRestore],
      [1, interruptRestore],
      [40, () => player.call('cut', randomStroke(toy, random))],
      [8, drawStroke],
      [5, () => player.call('nudge')],
      [6, () => set({ firmness: player.slider(), damping: player.slider() })],
      [
        2,
        () =>
          set({
            showMesh: player.chance(0.3),
            reducedMotion: player.chance(0.2),
            variety: player.oneOf(Object.keys(toy.specimen.varieties)),
          }),
      ],
    ];
  },
  reach: (toy) => toy.specimen.material.stageRadius + RUN_OUT * toy.specimen.scale,
  maxDistortion: maxDistortionOf,
};

const press = {
  programs: PRESS_PROGRAMS,
  async start(round, seed, random) {
    const kind = PRESS_ROUNDS[round % PRESS_ROUNDS.length];
    if (kind !== 'sculpture') return { name: kind, toy: await restingPress({ fruit: kind, seed, speaker: SILENCE }) };
    const names = Object.keys(SHAPES),
      name = names[Math.floor(random() * names.length)];
    // A cached cast would count as growing memory.
    const fitting = finish(fitMeshed(finish(castSculpture(SHAPES[name]()))));
    return { name, toy: await restingPress({ fruit: 'custom', fitting, seed, speaker: SILENCE }) };
  },
  moves(player) {
    const hold = () => {
      player.call('lower');
      player.wait(player.oneOf([0.3, 1.5, 5]) * player.between(0.5, 1.3));
      if (player.chance(0.85)) player.call('stop');
    };
    return [
      ...commonMoves(player),
      [14, hold],
      [7, () => player.call('raise')],
      [2, () => player.call('reset')],
      [
        3,
        () => player.call('configure', { seed: Math.floor(player.between(1, 1e6)), reducedMotion: player.chance(0.2) }),
      ],
    ];
  },
  finish: (player) => player.call('stop'),
  reach: () => Math.hypot(BED_CORE.halfX + BED_CORNER, BED_CORE.halfZ + BED_CORNER),
  maxDistortion: maxDistortionOf,
};

const cake = {
  programs: CAKE_PROGRAMS,
  start: async (round, seed) => ({
    name: 'cake',
    toy: await makeCake({ seed, lit: round % 2 === 0, speaker: SILENCE }),
  }),
  moves(player) {
    const { toy, random } = player,
      at = () => Object.values(player.aim());
    const use = (tool, seconds, pixels) => () => {
      player.call('set', { tool });
      player.drag(player.between(0.1, 1) * seconds, pixels);
      player.call('release');
      player.call('set', { tool: 'hand' });
    };
    return [
      ...commonMoves(player),
      [14, () => player.call('cut', randomCakeStroke(toy, random))],
      [5, () => player.call('wedge')],
      [4, use('knife', 0.3, 300)],
      [9, use('torch', 5, 60)],
      [3, use('blow', 2, 100)],
      [7, () => player.call('poke', ...at())],
      [2, () => player.call('tapTable', ...at())],
      [3, () => player.call('drop')],
      [2, () => player.call('lightAll')],
      [2, () => player.call('blow', player.between(0.2, 1))],
      [6, () => player.call('set', { firmness: player.slider(), wobble: player.slider() })],
      [
        2,
        () =>
          player.call('set', {
            palette: player.oneOf(PALETTE_NAMES),
            lightsOff: player.chance(0.3),
            cinema: player.chance(0.2),
            reducedMotion: player.chance(0.2),
            lit: player.chance(0.5),
          }),
      ],
      [0.6, () => player.call('set', { candles: Math.ceil(player.between(0, 12)) })],
    ];
  },
  // A candle left burning goes on melting the cake.
  finish: (player) => [true, false].forEach((lit) => player.call('set', { lit })),
  reach: () => PLATE.radius + RUN_OUT,
  // A cake that has melted keeps its droop, of up to 0.36. A flap that has folded over is 2 out of shape.
  maxDistortion: (toy) => maxDistortionOf(toy) + 0.4,
};

export const TOYS = { study, press, cake };
