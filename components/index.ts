export * from './study/index.ts';
export * from './press/index.ts';
export * from './cake/index.ts';
