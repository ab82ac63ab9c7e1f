import { Setting } from './settings.ts';

/** The strings that every element has. */
export const COMMON_MESSAGES = {
  statusLoading: '{renderer} · LOADING',
  statusLive: '{renderer} · LIVE',
  statusPaused: '{renderer} · PAUSED',
  statusUnavailable: '{renderer} · UNAVAILABLE',
  controls: 'Controls',
  reset: 'Reset',
  pause: 'Pause',
  resume: 'Resume',
  zoomHint: 'Hold Ctrl or ⌘ and scroll to zoom.',
  fallbackKicker: 'A note from the studio',
  fallbackTitle: 'This specimen needs {renderer}.',
  errorInsecureContext:
    'Browsers only offer WebGPU to secure pages, and this one came over plain http. Open it over https.',
  errorNoWebgpu: 'This browser does not offer WebGPU. Update it, or open the page in another one.',
  errorNoAdapter:
    'This browser has WebGPU, but found no graphics hardware that it may use. Check that hardware acceleration is on.',
  errorNoDevice: 'The graphics hardware turned the page away. Closing other tabs and reloading may help.',
  errorNoWebgl2:
    'This browser offers no WebGL2 that can draw it. Check that hardware acceleration is on, or open the page in another one.',
  errorDeviceLost: 'The graphics hardware dropped out three times. Reload the page to try again.',
  errorShader: 'The graphics driver could not compile the jelly’s shaders.',
};

/** The key of the toast for each reason to refuse a stroke, in an element that has a knife. */
export const REJECTION_TOASTS = { missed: 'missed', 'too-thin': 'tooThin', 'too-many': 'tooMany', busy: null } as const;

export type CommonMessages = typeof COMMON_MESSAGES;
export type Placeholders = Readonly<Record<string, string | number>>;
export type Say<Messages> = (key: keyof Messages & string, values?: Placeholders) => string;

/** Fills `{name}` placeholders. One with no value stays as it is. */
export const format = (template: string, values: Placeholders = {}): string =>
  template.replaceAll(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : whole,
  );

function parseJson(text: string): unknown {
  // An editor that curls quotes curls them all, so straightening is safe only when no straight one is left.
  const json = text.includes('"') ? text : text.replaceAll(/[“”„″]/g, '"');
  try {
    return json.trim() === '' ? {} : JSON.parse(json);
  } catch {
    return undefined;
  }
}

export const MESSAGES = new Setting<Readonly<Record<string, string>>>(
  {},
  'a JSON object of strings, such as {"reset": "Again"}',
  (value) => {
    const parsed = typeof value === 'string' ? parseJson(value) : value;
    if (typeof parsed !== 'object' || parsed === null || Array.isArray(parsed)) return undefined;
    return Object.values(parsed).every((text) => typeof text === 'string' || text === undefined)
      ? (parsed as Record<string, string>)
      : undefined;
  },
);
