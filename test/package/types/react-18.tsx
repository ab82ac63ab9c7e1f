import 'jelly-elements/react';

export const wrong = [
  // @ts-expect-error It would never be called.
  <jelly-study onjelly-cut={(): void => {}} />,
  // @ts-expect-error It would arrive as "[object Object]".
  <jelly-study messages={{ reset: 'Again' }} />,
  // @ts-expect-error It would arrive as the attribute `classname`.
  <jelly-study className="toy" />,
];
