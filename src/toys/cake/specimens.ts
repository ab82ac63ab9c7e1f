// The build makes a program for the specimen folder that is named here.
export { rainbowCake } from '../../specimens/rainbow-cake/index.ts';
