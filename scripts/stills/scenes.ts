import type { Director } from './director.ts';

export interface Scene {
  /** The window, in CSS pixels. */
  readonly size?: readonly [number, number];
  /** The standalone page's query. */
  readonly query?: string;
  readonly touch?: boolean;
  /** Runs after the jelly has landed and come to rest. */
  play?(director: Director): Promise<void>;
}

const STAGE = 'controls=none';
const TOP = 0.58;

async function halves(director: Director): Promise<void> {
  await director.cut([0.05, TOP, 0], 0.3);
  await director.drag([0.45, TOP, 0.62], [0.75, TOP + 0.1, 1.02], 0.7);
  await director.letGo(4);
}

async function manyPieces(director: Director): Promise<void> {
  for (const [x, z, angle] of [[0, 0, 0.14], [-0.42, 0, 1.5], [0.2, 0, 1.8], [0.5, 0.62, 0.5], [0.6, -0.42, -0.2]]) await director.cut([x, TOP, z], angle);
  await director.nudge(4);
}

export const SCENES: Readonly<Record<string, Scene>> = {
  rest: { query: STAGE },
  pull: { query: STAGE, play: (director) => director.drag([-0.85, TOP, -0.08], [-1.05, 1.35, -0.1], 0.3) },
  hover: { query: `${STAGE}&tool=knife`, play: (director) => director.hover([0.35, 1, 0.35]) },
  drawing: { query: `${STAGE}&tool=knife`, play: (director) => director.drag([-0.6, TOP, 0.75], [0.8, TOP, -0.75], 0.4) },
  'cut-press': { query: STAGE, play: (director) => director.cut([0.1, TOP, 0], -0.75, 0.41) },
  'cut-through': { query: STAGE, play: (director) => director.cut([0.1, TOP, 0], -0.75, 0.62) },
  halves: { query: STAGE, play: halves },
  'many-pieces': { query: STAGE, play: manyPieces },
  'cut-face': {
    query: STAGE,
    async play(director): Promise<void> {
      await director.cut([0.1, TOP, 0], 1.35);
      await director.drag([-0.5, TOP, 0], [-1.1, TOP + 0.25, -0.9], 0.8);
      await director.letGo(4);
      await director.look(150, -35, 280);
    },
  },
  golden: { query: `${STAGE}&variety=golden`, play: halves },
  rose: { query: `${STAGE}&variety=rose`, play: halves },
  mesh: { query: `${STAGE}&show-mesh` },
  dark: { size: [1100, 680], query: 'backdrop=1c1b20' },
  'page-1440': { size: [1440, 900] },
  'page-700': { size: [700, 900] },
  'page-390': { size: [390, 844], touch: true },
  'page-short': { size: [700, 420] },
};
