// The study's variants, each under its name. The build makes a program for every specimen folder that is named here.
export { melonSlice as 'melon-slice' } from '../../specimens/melon-slice/index.ts';
export { wholeMelon as 'whole-melon' } from '../../specimens/whole-melon/index.ts';
export { wholeOrange as 'whole-orange' } from '../../specimens/whole-orange/index.ts';
export { gummyBear as 'gummy-bear' } from '../../specimens/gummy-bear/index.ts';
export { cast as custom } from '../../specimens/custom/index.ts';
export { castSculpture as sculpture } from '../../specimens/sculpture/index.ts';
