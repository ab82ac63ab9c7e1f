import type { Director } from './director.ts';

export interface Scene {
  /** The standalone page's name, if it is not the slice's. */
  readonly page?: string;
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
  for (const [x, z, angle] of [
    [0, 0, 0.14],
    [-0.42, 0, 1.5],
    [0.2, 0, 1.8],
    [0.5, 0.62, 0.5],
    [0.6, -0.42, -0.2],
  ])
    await director.cut([x, TOP, z], angle);
  await director.nudge(4);
}

/** `across` is the direction of a stroke across the fruit's axis. */
function fruitScenes(variant: string, across: number, varieties: readonly string[]): Record<string, Scene> {
  const query = `${STAGE}&variant=${variant}`;
  const halve = (director: Director): Promise<void> => director.cutLargest(across, 8);
  const scenes: Record<string, Scene> = {
    whole: { query },
    'mid-cut': { query, play: (director) => director.cutLargest(across, 0.55) },
    halves: { query, play: halve },
    lengthwise: { query, play: (director) => director.cutLargest(across - Math.PI / 2, 8) },
    'cut-face': {
      query,
      async play(director): Promise<void> {
        await halve(director);
        await director.look(0, 25, 260);
      },
    },
    'many-pieces': {
      query,
      async play(director): Promise<void> {
        for (let cut = 0; cut < 8; cut++) await director.cutLargest(across + cut * 1.3, 5);
      },
    },
    ...Object.fromEntries(varieties.map((variety) => [variety, { query: `${query}&variety=${variety}`, play: halve }])),
    'page-1440': { size: [1440, 900], query: `variant=${variant}`, play: halve },
    'page-700': { size: [700, 900], query: `variant=${variant}`, play: halve },
    'page-390': { size: [390, 844], touch: true, query: `variant=${variant}`, play: halve },
    'page-knife': {
      size: [1100, 720],
      query: `variant=${variant}&tool=knife`,
      play: (director) => director.hover([-0.9, 2.4, 0]),
    },
  };
  return Object.fromEntries(Object.entries(scenes).map(([name, scene]) => [`${variant}-${name}`, scene]));
}

const PRESS = 'jelly-press';

const burstAnd =
  (seconds: number) =>
  async (director: Director): Promise<void> => {
    await director.squash(1);
    await director.advance(seconds);
  };

function gummyScenes(fruit: string): Record<string, Scene> {
  const stage = { page: PRESS, query: `${STAGE}&fruit=${fruit}` };
  return {
    [`press-${fruit}-rest`]: stage,
    [`press-${fruit}-squash`]: { ...stage, play: (director) => director.squash(0.5) },
    [`press-${fruit}-burst`]: { ...stage, play: burstAnd(0.12) },
    [`press-${fruit}-pieces`]: { ...stage, play: burstAnd(6) },
  };
}

const CAKE = { page: 'rainbow-jelly-cake', query: `${STAGE}&lit` };

async function slice(director: Director): Promise<void> {
  await director.call('wedge', 2.5);
  await director.drag([0, 2.2, 1.1], [1.9, 2.2, 1.9], 1.4);
  await director.letGo(3);
}

const CAKE_SCENES: Readonly<Record<string, Scene>> = {
  'cake-rest': { ...CAKE, query: STAGE },
  'cake-mid-cut': { ...CAKE, play: (director) => director.call('wedge', 0.9) },
  'cake-wedge': { ...CAKE, play: slice },
  'cake-melting': {
    ...CAKE,
    query: `${STAGE}&tool=torch`,
    play: (director) => director.drag([0.5, 2.4, 0.8], [0.5, 2.4, 0.8], 12),
  },
  'cake-lights-off': { ...CAKE, query: 'lit&lights-off', size: [1200, 750], play: slice },
  'cake-wish': { ...CAKE, play: (director) => director.call('blow', 1.3) },
  'cake-pastel': { ...CAKE, query: `${CAKE.query}&palette=pastel`, play: slice },
  'cake-citrus': { ...CAKE, query: `${CAKE.query}&palette=citrus`, play: slice },
  'cake-demo': { ...CAKE, size: [700, 700], query: 'demo=1&t=3.5' },
  'cake-page-1440': { ...CAKE, size: [1440, 900], query: 'lit', play: slice },
  'cake-page-700': { ...CAKE, size: [700, 680], query: '' },
  'cake-page-390': { ...CAKE, size: [390, 844], touch: true, query: '' },
  'cake-page-sheet': {
    ...CAKE,
    size: [390, 844],
    touch: true,
    query: '',
    play: (director) => director.page.locator('.opener').click(),
  },
  'cake-page-short': { ...CAKE, size: [700, 400], query: '' },
};

export const SCENES: Readonly<Record<string, Scene>> = {
  rest: { query: STAGE },
  pull: { query: STAGE, play: (director) => director.drag([-0.85, TOP, -0.08], [-1.05, 1.35, -0.1], 0.3) },
  hover: { query: `${STAGE}&tool=knife`, play: (director) => director.hover([0.35, 1, 0.35]) },
  drawing: {
    query: `${STAGE}&tool=knife`,
    play: (director) => director.drag([-0.6, TOP, 0.75], [0.8, TOP, -0.75], 0.4),
  },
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
  ...fruitScenes('whole-melon', 1.8, ['golden', 'rose']),
  ...fruitScenes('whole-orange', 2.07, ['blood', 'cara-cara']),
  ...fruitScenes('gummy-bear', 1.45, ['golden', 'rose']),
  'gummy-bear-lime': { query: `${STAGE}&variant=gummy-bear&color=limegreen` },
  'custom-word': { page: 'custom', query: `${STAGE}&text=SALE&color=hotpink` },
  'custom-cut': {
    page: 'custom',
    query: `${STAGE}&text=OK&color=limegreen`,
    play: (director) => director.cut([0, 0.45, 0], 0.15, 4),
  },
  'custom-page-1440': { page: 'custom', size: [1440, 900] },
  'custom-page-700': { page: 'custom', size: [700, 900] },
  'custom-page-390': { page: 'custom', size: [390, 844], touch: true },
  ...Object.fromEntries(
    ['watermelon', 'orange', 'fig', 'pineapple'].flatMap((fruit) => Object.entries(gummyScenes(fruit))),
  ),
  'press-page-1440': { page: PRESS, size: [1440, 900] },
  'press-page-900': { page: PRESS, size: [900, 700], query: 'fruit=fig', play: burstAnd(2) },
  'press-page-700': { page: PRESS, size: [700, 740], query: 'fruit=fig', play: burstAnd(1.5) },
  'press-page-390': {
    page: PRESS,
    size: [390, 844],
    touch: true,
    query: 'fruit=orange',
    play: (director) => director.squash(0.42),
  },
  'press-page-short': { page: PRESS, size: [700, 420], query: 'fruit=pineapple' },
  ...CAKE_SCENES,
};
