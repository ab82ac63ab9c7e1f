/** The parts of the interface that `ui` can list. A toy passes over those that it lacks. */
export const UI_PARTS = [
  'heading',
  'caption',
  'hint',
  'tools',
  'settings',
  'readouts',
  'notes',
  'status',
  'reset',
  'sound',
  'share',
] as const;

export type UiPart = (typeof UI_PARTS)[number];
