import { COMMON_MESSAGES, type PluralForms } from '../base/messages.ts';
import type { Lookup } from '../controllers/localize.ts';

export const CAKE_MESSAGES = {
  ...COMMON_MESSAGES,
  slowMotion: 'Slow motion',
  fallbackKicker: 'A note from the kitchen',
  fallbackTitle: 'This cake needs {renderer}.',
  alt: 'A two-tier cake of rainbow jelly on a white plate, with {count} candles.',
  altOne: 'A two-tier cake of rainbow jelly on a white plate, with one candle.',
  altAge: 'A two-tier cake of rainbow jelly on a white plate, with candles in the shape of the number {age}.',
  altAgeOne: 'A two-tier cake of rainbow jelly on a white plate, with a candle in the shape of the number {age}.',
  keys: 'Keys 1 to 4 pick a tool. Arrow keys move the aim, and holding Enter uses the tool there. X cuts a wedge, D drops the cake, L lights the candles and B blows them out. O turns the lights off, C is cinema, M mutes, R resets and Space pauses.',
  keysHint: 'Arrows aim. Hold Enter and move to pull. 1 to 4 pick a tool.',
  fewerKeys: '{hint} D drops the cake. O turns the lights off, C is cinema, M mutes, R resets and Space pauses.',
  fewerKeysHint: '{hint} 1 to {tools} pick a tool.',
  handKeysHint: 'Arrows aim. Hold Enter and move to pull.',
  knifeKeysHint: 'Arrows aim. Hold Enter, move across the cake, and let go to cut. X cuts a wedge.',
  torchKeysHint: 'Arrows aim. Hold Enter to use the torch. L lights every candle.',
  blowKeysHint: 'Hold Enter to blow. L lights every candle.',
  heading: 'Rainbow Jelly Cake.',
  caption: 'Six layers. {Count} candles. Bring a knife.',
  captionOne: 'Six layers. One candle. Bring a knife.',
  captionAge: 'Six layers. {age} today. Bring a knife.',
  numbers: 'one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve',
  toolbox: 'Toolbox',
  tool: 'Tool',
  hand: 'Hand',
  knife: 'Knife',
  torch: 'Torch',
  blow: 'Blow',
  handHint: 'Tap to poke. Drag to squish. Grab the knife.',
  handOnlyHint: 'Tap to poke. Drag to squish.',
  knifeHint: 'Two cuts make a slice. Then grab it.',
  knifeOnlyHint: 'Two cuts make a slice.',
  torchHint: 'Light the candles. Hold on the jelly to melt.',
  torchHintOne: 'Light the candle. Hold on the jelly to melt.',
  torchLitHint: 'Hold on the jelly to melt it.',
  blowHint: 'Hold to blow. All {count} in one breath?',
  blowHintOne: 'Hold to blow. Make a wish.',
  blowHintTwo: 'Hold to blow. Both in one breath?',
  blowSomeHint: 'Hold to blow out the rest.',
  blowUnlitHint: 'Light the candles with the Torch.',
  blowUnlitHintOne: 'Light the candle with the Torch.',
  blowOnlyHint: 'No candle is lit.',
  firmness: 'Firmness',
  firmnessLow: 'soft',
  firmnessHigh: 'firm',
  wobble: 'Wobble',
  wobbleLow: 'calm',
  wobbleHigh: 'jiggly',
  palette: 'Colours',
  rainbow: 'Rainbow',
  pastel: 'Pastel',
  citrus: 'Citrus',
  lightsOff: 'Lights off',
  sound: 'Sound',
  cinema: 'Cinema',
  leaveCinema: 'Leave cinema',
  slit: 'Now a second cut, to meet it.',
  firstSlice: 'First slice. Grab it with the Hand.',
  firstSliceOnly: 'First slice.',
  allLit: 'All {count} are lit.',
  allLitOne: 'The candle is lit.',
  allLitTwo: 'Both are lit.',
  wish: 'Wish made.',
  missed: 'Missed — draw the blade across the cake.',
  tooThin: 'Too thin to cut there.',
  tooMany: "That's plenty of slices.",
  announceCut: 'Cut. There are now {pieces} pieces.',
  announceCandles: '{lit} of {candles} lit.',
  announceReset: 'The cake is whole again.',
};

/** The messages that speak of the candles, or of the pieces. */
export type CountedKey =
  | 'alt'
  | 'altAge'
  | 'caption'
  | 'captionAge'
  | 'torchHint'
  | 'blowHint'
  | 'blowUnlitHint'
  | 'allLit'
  | 'announceCandles'
  | 'announceCut';

/**
 * The keys of `messages`. Any of them may use `{candles}`, the count in figures, and `{count}` or `{Count}`, its word
 * from `numbers`, and `{age}`.
 */
export type JellyCakeMessages = typeof CAKE_MESSAGES & PluralForms<CountedKey>;

/** Fits a message to the candles. With an age, a key's `Age` form is tried first. */
export function lookUpForCandles(
  key: keyof JellyCakeMessages,
  candles: number,
  age: number | null,
  numbers: string,
): Lookup<JellyCakeMessages> {
  const count = numbers.split(/[,，、،]/)[candles - 1]?.trim() || String(candles);
  return {
    keys: age === null ? [key] : [`${key}Age` as keyof JellyCakeMessages, key],
    values: { candles, age: age ?? candles, count, Count: count.replace(/^./u, (first) => first.toUpperCase()) },
    count: candles,
  };
}
