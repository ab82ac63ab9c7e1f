import { COMMON_MESSAGES } from '../base/messages.ts';

export const STUDY_MESSAGES = {
  ...COMMON_MESSAGES,
  alt: 'A thick slice of watermelon made of glossy red jelly, to pull and to cut.',
  keys: 'Arrow keys move the aim. Hold Enter and move to pull, or to draw a cut. K toggles the knife, H takes the hand, N nudges, R resets and Space pauses.',
  kicker: 'MATERIAL STUDIES / NO. 009',
  heading: 'Melon\nJelly.',
  caption: 'A wedge of summer, set in gelatin.\nPull it, twist it, let it tremble.\nThen take the knife to it.',
  tool: 'Tool',
  hand: 'Hand',
  knife: 'Knife',
  variety: 'Variety',
  crimson: 'Crimson',
  golden: 'Golden',
  rose: 'Rosé',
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
  tooMany: 'That\'s plenty of pieces.',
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

/** The keys of `messages`, with their `{name}` placeholders as in the defaults. */
export type JellyStudyMessages = typeof STUDY_MESSAGES;
