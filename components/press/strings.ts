import type { Fruit } from '../../src/toys/press/catalogue.ts';
import { COMMON_MESSAGES } from '../base/messages.ts';
import { SOURCE_MESSAGES } from '../custom/strings.ts';

export const PRESS_MESSAGES = {
  ...COMMON_MESSAGES,
  ...SOURCE_MESSAGES,
  fallbackTitle: 'This press needs {renderer}.',
  alt: 'A gummy fruit slice on the steel bed of a hydraulic press.',
  altBear: 'A gummy bear on the steel bed of a hydraulic press.',
  altWords: '“{text}”, cast in jelly, on the steel bed of a hydraulic press.',
  altShape: 'A shape cast in jelly, on the steel bed of a hydraulic press.',
  keys: 'Hold Space or the down arrow to press. The up arrow raises the platen, R resets, M mutes, and 1 to 4 pick a fruit. The left and right arrows pick a piece. Hold Enter to carry it with the arrows, and let go while one is down to throw it.',
  keysHint: 'Hold Space or ↓ to press. ↑ raises.',
  playKeysHint: '← → pick a piece. Hold Enter and an arrow, then let go of Enter to throw.',
  heading: 'JELLY PRESS',
  caption: 'Four gummies. One hydraulic press.',
  sound: 'Sound',
  hold: 'HOLD',
  holdLabel: 'Hold to lower the press',
  raise: 'Raise',
  pressure: 'Pressure',
  pressureUnit: 'bar',
  fruit: 'Fruit',
  watermelon: 'Watermelon',
  orange: 'Orange',
  fig: 'Fig',
  pineapple: 'Pineapple',
  bear: 'Bear',
  /** The chip for a logo or a model. A word's chip shows the word. */
  special: 'Special',
  defaultWord: 'Jelly',
  readyHint: 'Hold the red button.',
  squash1: 'Contact.',
  squash2: "It's fine. It's jelly.",
  squash3: 'Getting wider.',
  squash4: "That's a pancake now.",
  squash5: "It's making a noise.",
  squash6: 'Please.',
  watermelonVerdict: 'Splat.',
  orangeVerdict: 'Squeezed.',
  figVerdict: "Well, that's jam.",
  pineappleVerdict: 'Crushed.',
  bearVerdict: 'Unbearable.',
  wordsVerdict: 'So much for {text}.',
  imageVerdict: 'Rebranded.',
  modelVerdict: 'Flat-packed.',
  /** The button that shows the verdict again. */
  verdict: 'Show the verdict',
  /** `{height}` is the percentage of its height that the jelly had left. `{percent}`, what it had lost, also works. */
  stat: 'Gave up at {pressure} bar and {height}% of its height.',
  playHint: 'Grab a piece. Throw it.',
  again: 'Press again',
  next: 'Next jelly',
  announceReset: 'A fresh jelly is on the bed.',
};

/** What a jelly is, as far as its description and its verdict go. */
export type Subject = Fruit | 'bear' | 'words' | 'image' | 'model';

/** The keys of `messages`, with their `{name}` placeholders as in the defaults. */
export type JellyPressMessages = typeof PRESS_MESSAGES;
