import { SHARE_MESSAGES } from '../share/strings.ts';

/** The strings whose default text is the same in every element. */
export const COMMON_MESSAGES = {
  ...SHARE_MESSAGES,
  statusLoading: '{renderer} · LOADING',
  statusLive: '{renderer} · LIVE',
  statusPaused: '{renderer} · PAUSED',
  statusUnavailable: '{renderer} · UNAVAILABLE',
  controls: 'Controls',
  reset: 'Reset',
  pause: 'Pause',
  resume: 'Resume',
  stopIdle: 'Stop the wobble',
  startIdle: 'Start the wobble',
  zoomHint: 'Hold Ctrl or ⌘ and scroll to zoom.',
  fallbackKicker: 'A note from the studio',
  fallbackTitle: 'This specimen needs {renderer}.',
  faultTitle: 'The jelly has stopped.',
  oldBrowserTitle: 'This needs a newer browser.',
  dismiss: 'Dismiss',
  tryAgain: 'Try again',
  useWebgl2: 'Start it with WebGL2',
  errorInsecureContext:
    'Browsers only offer WebGPU to secure pages, and this one came over plain http. Open it over https.',
  errorNoWebgpu: 'This browser does not offer WebGPU. Update it, or open the page in another one.',
  errorNoAdapter:
    'This browser has WebGPU, but found no graphics hardware that it may use. Check that hardware acceleration is on.',
  errorNoDevice: 'The graphics hardware turned the page away. Closing other tabs and reloading may help.',
  errorNoWebgl2:
    'This browser offers no WebGL2 that can draw it. Check that hardware acceleration is on, or open the page in another one.',
  errorDeviceLost: 'The graphics hardware dropped out three times in a row. Closing other tabs may help.',
  errorShader: 'The graphics driver could not compile the jelly’s shaders.',
  errorInternal: 'The script met an error. Another script on this page may be getting in its way.',
  errorOldBrowser: 'It runs in Safari 16.4, Chrome 111, Firefox 115 and anything newer.',
};

export type CommonMessages = typeof COMMON_MESSAGES;

/** The keys that every element has: the common ones, and four that each element words for itself. */
export type SharedMessages = CommonMessages & { alt: string; keys: string; keysHint: string; announceReset: string };

export type Placeholders = Readonly<Record<string, string | number>>;

/** Gives the text for a key, with its placeholders filled. */
export type Translate<Messages> = (key: keyof Messages & string, values?: Placeholders) => string;

/** Writes a number in the element's language: as it is, with so many decimals, or as a percentage of 1. */
export type FormatNumber = (value: number, form?: number | 'percent') => string;

/** The plural forms of some keys. Each is optional, and the key itself serves every count that has no form. */
export type PluralForms<Key extends string> = { [Form in `${Key}${'Zero' | 'One' | 'Two' | 'Few' | 'Many'}`]?: string };

/** Fills `{name}` placeholders. A placeholder with no value stays as it is. */
export const format = (template: string, values: Placeholders = {}, number: FormatNumber = String): string =>
  template.replaceAll(/\{(\w+)\}/g, (whole, name: string): string => {
    if (!Object.keys(values).includes(name)) return whole;
    const value = values[name];
    return typeof value === 'number' ? number(value) : value;
  });
