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

/** The two settings that choose how much interface there is. */
export interface InterfaceSettings {
  readonly controls: string;
  readonly ui?: string | null;
}

/** The layout in force: a value of `controls`, or `ui` for a list of parts. An empty list is the same as `none`. */
export const layoutOf = ({ controls, ui = null }: InterfaceSettings): string =>
  ui === null ? controls : ui === '' ? 'none' : 'ui';

/** Whether `ui` lists a part or, without `ui`, whether the whole interface shows. */
export const shows = ({ controls, ui }: InterfaceSettings, part: UiPart): boolean =>
  ui?.split(' ').includes(part) ?? controls === 'full';
