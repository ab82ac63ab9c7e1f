import { SPECIMENS, type Variant, VARIANTS } from '../../src/toys/study/catalogue.ts';
import { COMMON_MESSAGES, type PluralForms } from '../base/messages.ts';
import { SOURCE_MESSAGES } from '../custom/strings.ts';
import { studyTables } from './tables.ts';

const SLICE = {
  alt: 'A thick slice of watermelon made of glossy red jelly, to pull and to cut.',
  altWords: '“{text}”, cast in thick, glossy jelly, to pull and to cut.',
  keys: 'Arrow keys move the aim. Hold Enter and move to pull, or to draw a cut. K toggles the knife, H takes the hand, N nudges, R resets and Space pauses.',
  keysHint: 'Arrows aim. Hold Enter and move to pull. K takes the knife.',
  fewerKeys: '{hint} N nudges, R resets and Space pauses.',
  handKeysHint: 'Arrows aim. Hold Enter and move to pull.',
  knifeKeysHint: 'Arrows aim. Hold Enter, move across the jelly, and let go to cut.',
  kicker: 'MATERIAL STUDIES / NO. 009',
  heading: 'Melon\nJelly.',
  caption: 'A wedge of summer, set in gelatin.\nPull it, twist it, let it tremble.\nThen take the knife to it.',
  closeControls: 'Close',
  slowMotion: '¼ speed',
  sound: 'Sound',
  soundKey: 'M mutes.',
  tool: 'Tool',
  hand: 'Hand',
  knife: 'Knife',
  variety: 'Variety',
  crimson: 'Crimson',
  golden: 'Golden',
  rose: 'Rosé',
  navel: 'Navel',
  blood: 'Blood',
  caraCara: 'Cara Cara',
  words: 'Your word',
  defaultWord: 'Jelly',
  wordsInstead: 'Or type one',
  colour: 'Colour',
  chooseImage: 'Choose an image or a 3D model, or drop one here',
  fileNote: 'Your file stays on this device, so a link cannot carry it.',
  firmness: 'Firmness',
  firmnessLow: 'trembling',
  firmnessHigh: 'set',
  damping: 'Internal damping',
  dampingLow: 'lively',
  dampingHigh: 'syrupy',
  nudge: 'Give it a nudge',
  showMesh: 'Show mesh',
  handHint: 'Take hold anywhere and pull. Scroll, or add a finger, to twist.',
  knifeHint: 'Draw a line across the slice, and let go to cut.',
  mass: 'Mass',
  massUnit: 'g',
  volume: 'Volume',
  volumeUnit: '% of rest',
  kinetic: 'Kinetic',
  kineticUnit: 'µJ',
  pieces: 'Pieces',
  scale: 'Illustrative scale: 1 sim unit ≈ {centimetres} cm, gummy at {density} g/cm³.',
  missed: 'Missed — draw the blade across the slice.',
  tooThin: 'Too thin to cut there.',
  tooMany: "That's plenty of pieces.",
  announceCut: 'Cut. There are now {pieces} pieces.',
  announceReset: 'The jelly is whole again.',
  notes: 'Inside the experiment',
  notesPhysicsTitle: 'The wobble',
  notesPhysics:
    'The slice is a mesh of some 1,300 tetrahedra. Six hundred times a second, each one is drawn back toward its own shape and made to keep its volume. Firmness sets how hard it is drawn back; damping sets how soon the trembling dies away.',
  notesLightTitle: 'The light',
  notesLight:
    'Every pixel follows a ray as it bends into the jelly, passes the seeds and glances off the inner walls. The further it travels, the more colour it takes on, so the middle runs deep and the edges stay bright. The same absorption tints the shadow.',
  notesCutTitle: 'The cut',
  notesCut:
    'Your stroke becomes a vertical plane, carried back into the resting shape of each piece that it crosses. While the knife presses, both halves are meshed afresh. As it breaks through, they take over the position and speed of the jelly that they came from.',
};

const WHOLE_FRUIT = {
  kineticUnit: 'mJ',
  notesPhysics:
    'The fruit is a lattice of a few hundred cells. Each is drawn back toward its own shape, the harder the more it is strained, and made to keep its volume. The rind is firmer than the flesh. Damping calms the wobble, never the fall or the tumble.',
  notesCut:
    'Every piece is the whole fruit, less whatever lies beyond the cuts that made it. All share the frame that the fruit grew in, so a piece can roll anywhere and still shows what was there. New pieces are meshed while the knife presses, and take over the motion of the old.',
};

const ANY_JELLY = {
  knifeHint: 'Draw a line across the jelly, and let go to cut.',
  missed: 'Missed — draw the blade across the jelly.',
};

/** The study's strings, in the sections that a translation has too. `studyTables` puts them together. */
export const STUDY_SECTIONS = {
  slice: SLICE,
  wholeFruit: WHOLE_FRUIT,
  anyJelly: ANY_JELLY,
  melon: {
    alt: 'A whole striped watermelon made of glossy jelly, to pull and to cut.',
    kicker: 'MATERIAL STUDIES / NO. 010',
    heading: 'Whole\nMelon.',
    caption: 'Seven hundred seeds, set in jelly.\nYou will not see one of them\nuntil you cut it open.',
    knifeHint: 'Draw a line across the melon, and let go to cut.',
    missed: 'Missed — draw the blade across the melon.',
    notesLight:
      'Every pixel follows a ray as it bends into the jelly, through skin, pith and flesh. The further it travels, the more colour it takes on, so the seeds just under a cut face are sharp and the deeper ones fade into red.',
  },
  orange: {
    alt: 'A whole orange made of glossy jelly, to pull and to cut.',
    kicker: 'MATERIAL STUDIES / NO. 032',
    heading: 'Whole\nOrange.',
    caption: 'Eleven segments, set in jelly.\nZest, pith and juice.\nCut it as small as you like.',
    knifeHint: 'Draw a line across the orange, and let go to cut.',
    missed: 'Missed — draw the blade across the orange.',
    notesLight:
      'Every pixel follows a ray as it bends into the jelly, through zest, pith, membranes and juice sacs. Each absorbs its own colours, and all scatter alike, so light that leaves the flesh stays orange while the star between the segments stays white.',
  },
  bear: {
    alt: 'A plump, glossy gummy bear, sitting up, to pull and to cut.',
    kicker: 'MATERIAL STUDIES / NO. 041',
    heading: 'Gummy\nBear.',
    caption: 'Fresh from the mould.\nPull an ear, poke the belly.\nHe bears it very well.',
    notesPhysics:
      'The bear is a lattice of a few hundred cells, joined only where jelly runs between them, so each paw wobbles on its own. Every cell is drawn back toward its own shape and made to keep its volume.',
    notesLight:
      'Every pixel follows a ray as it bends into the jelly and glances off the inside of the bear. The further it travels, the more colour it takes on, so the belly runs deep while the ears and paws glow.',
    notesCut:
      'Your stroke becomes a vertical plane, carried back into the resting shape of the bear. Whatever it leaves unconnected is a piece of its own, so one cut can take off both feet.',
  },
  custom: {
    alt: 'A shape cast in thick, glossy jelly, to pull and to cut.',
    kicker: 'MATERIAL STUDIES / TO ORDER',
    heading: 'Cast in\nJelly.',
    caption: 'A word, a name, a mark.\nPoured, set and turned out.\nNow take the knife to it.',
    notesPhysics:
      'The outline becomes a mould, with hairlines fattened and gaps kept open. Each separate part is a lattice of small cells, every one drawn back toward its own shape and made to keep its volume.',
    notesLight:
      'Colour here is what the jelly absorbs. Every pixel follows a ray as it bends in and glances off the inner walls, and the further it travels the deeper it is dyed. White scatters, like milk.',
    notesCut:
      'Your stroke becomes a vertical plane. Whatever it leaves unconnected is a piece of its own, so one cut through a C can make three.',
  },
};

const BASE = { ...COMMON_MESSAGES, ...SOURCE_MESSAGES, ...SLICE };

/** The keys of `messages`, with their `{name}` placeholders as in the defaults. */
export type JellyStudyMessages = typeof BASE & PluralForms<'announceCut'>;

const TABLES = studyTables(STUDY_SECTIONS);

/** A specimen that has no table brings its own heading, caption and description. */
const MESSAGES = Object.fromEntries(
  VARIANTS.map((variant) => [
    variant,
    { ...BASE, ...(TABLES[variant] ?? { ...TABLES.specimen, ...SPECIMENS[variant as keyof typeof SPECIMENS].words }) },
  ]),
);

export const messagesOf = (variant: Variant): JellyStudyMessages => MESSAGES[variant];

/** The joules in one of a variant's own `kineticUnit`. */
export const joulesPerUnitOf = (variant: Variant): number => (MESSAGES[variant].kineticUnit === 'mJ' ? 1e-3 : 1e-6);
