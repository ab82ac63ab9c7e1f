// The press's fruits, each under its name. The build makes a program for every specimen folder that is named here.
export { melonWedge as watermelon } from '../../specimens/melon-wedge/index.ts';
export { orangeSlice as orange } from '../../specimens/orange-slice/index.ts';
export { figHalf as fig } from '../../specimens/fig-half/index.ts';
export { pineappleRing as pineapple } from '../../specimens/pineapple-ring/index.ts';
export { gummyBear as 'gummy-bear' } from '../../specimens/gummy-bear/index.ts';
export { cast as custom } from '../../specimens/custom/index.ts';
export { castSculpture as sculpture } from '../../specimens/sculpture/index.ts';
