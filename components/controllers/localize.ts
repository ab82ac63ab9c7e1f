import type { JellyErrorReason } from '../base/events.ts';
import {
  type CommonMessages,
  format,
  type Placeholders,
  type SharedMessages,
  type Translate,
} from '../base/messages.ts';
import type { UnavailableError } from '../page/unavailable.ts';

/** Says where to find the text for a key. */
export interface Lookup<Messages> {
  /** The keys to try, best first. Any of them in the author's `messages` beats all of them in the defaults. */
  readonly keys: readonly (keyof Messages)[];
  /** Placeholder values that the element supplies itself. */
  readonly values?: Placeholders;
}

/** An element's own strings. */
export interface Wording<Messages> {
  defaults(): Messages;
  /** Adapts a key to the element's state, as for a plural. Without this, each key is looked up as it is. */
  lookup?(key: keyof Messages & string): Lookup<Messages>;
}

const EXPLANATIONS: Readonly<Partial<Record<JellyErrorReason, keyof CommonMessages>>> = {
  'insecure-context': 'errorInsecureContext',
  'no-webgpu': 'errorNoWebgpu',
  'no-adapter': 'errorNoAdapter',
  'no-device': 'errorNoDevice',
  'no-webgl2': 'errorNoWebgl2',
  'device-lost': 'errorDeviceLost',
  shader: 'errorShader',
  internal: 'errorInternal',
};

/** Finds the text for every visible or spoken string: the author's from `messages`, or else the element's own. */
export class LocalizeController<Messages extends SharedMessages> {
  constructor(
    private readonly host: { readonly messages: Partial<Messages> },
    private readonly wording: () => Wording<Messages>,
  ) {}

  readonly t: Translate<Messages> = (key, values) => {
    const wording = this.wording();
    const lookup = wording.lookup?.(key) ?? { keys: [key] };
    const template = [this.host.messages, wording.defaults()]
      .flatMap((table) => lookup.keys.map((each) => table[each]))
      .find((text) => text !== undefined);
    return format(String(template), { ...lookup.values, ...values });
  };

  /**
   * Gives the fallback card's title. It names the graphics API only if that is what is missing. An author's own
   * `fallbackTitle` serves for every cause that they have not worded.
   */
  titleFor({ reason, key }: UnavailableError, renderer: string): string {
    const isFault = reason === 'device-lost' || reason === 'shader' || reason === 'internal';
    const title = key === 'errorOldBrowser' ? 'oldBrowserTitle' : isFault ? 'faultTitle' : 'fallbackTitle';
    return this.t(this.specific(title, 'fallbackTitle'), { renderer });
  }

  /** Picks the key for a special case, unless the author has worded only the general one, perhaps in another language. */
  specific<Key extends keyof Messages & string>(key: Key, general: Key): Key {
    const { messages } = this.host;
    return messages[key] === undefined && messages[general] !== undefined ? general : key;
  }

  /** Gives the sentence that tells the user why a jelly cannot be shown. */
  explain({ reason, key = EXPLANATIONS[reason], values }: UnavailableError): string {
    return this.t(key as keyof Messages & string, values);
  }
}
