export * from './study/index.ts';
export * from './press/index.ts';
