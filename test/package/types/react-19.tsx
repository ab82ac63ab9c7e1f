import 'jelly-elements/react';

export const right = (
  <jelly-study className="toy" messages={{ reset: 'Again' }} onjelly-cut={({ detail }): number[] => detail.added} />
);

export const wrong = [
  // @ts-expect-error Another event's detail.
  <jelly-study onjelly-cut={({ detail }): unknown => detail.fruit} />,
  // @ts-expect-error The press's message.
  <jelly-study messages={{ holdLabel: 'Hold' }} />,
];
