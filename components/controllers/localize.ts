import type { ReactiveController, ReactiveElement } from 'lit';
import type { JellyErrorReason } from '../base/events.ts';
import {
  type CommonMessages,
  format,
  type FormatNumber,
  type Placeholders,
  type SharedMessages,
  type Translate,
} from '../base/messages.ts';
import type { Locale } from '../page/locales.ts';
import type { UnavailableError } from '../page/unavailable.ts';
import { isMessageKey, unknownKeysWarning } from '../settings/message-keys.ts';
import { LanguageController } from './language.ts';

/** Says where to find the text for a key. */
export interface Lookup<Messages> {
  /** The keys to try, best first. Any of them in the author's `messages` beats all of them in the defaults. */
  readonly keys: readonly (keyof Messages)[];
  /** Placeholder values that the element supplies itself. */
  readonly values?: Placeholders;
  /** The number that picks each key's plural form. A message that is given `pieces` counts those instead. */
  readonly count?: number;
}

/** An element's own strings. */
export interface Wording<Messages> {
  defaults(): Messages;
  /** Picks the same strings from a registered language. */
  translated(tables: Locale['tables']): Locale['tables'][string];
  /** Called when the element has begun to speak another language. */
  onTranslated?(): void;
  /** Adapts a key to the element's state. Without this, each key is looked up as it is. */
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

/**
 * Finds the text for every visible or spoken string: the author's from `messages`, or else the page's language's, or
 * else the English.
 */
export class LocalizeController<Messages extends SharedMessages> implements ReactiveController {
  private readonly language: LanguageController;
  private checkedMessages: object | undefined;
  private readonly warnedKeys = new Set<string>();

  constructor(
    private readonly host: ReactiveElement & { readonly messages: Partial<Messages> },
    private readonly wording: () => Wording<Messages>,
    flush: () => void,
  ) {
    host.addController(this);
    this.language = new LanguageController(host, { translated: (): void => wording().onTranslated?.(), flush });
  }

  /** The language of the words shown. An author's `messages` are taken to be in the page's, registered or not. */
  get lang(): string {
    return this.language.locale || Object.keys(this.host.messages).length > 0 ? this.language.tag : 'en';
  }

  get dir(): 'ltr' | 'rtl' {
    return this.language.locale?.dir ?? 'ltr';
  }

  readonly t: Translate<Messages> = (key, given) => {
    const { keys, values, count } = this.wording().lookup?.(key) ?? { keys: [key] };
    const template = this.find(keys, (given?.pieces as number | undefined) ?? count);
    return format(template, { ...values, ...given }, this.number);
  };

  readonly number: FormatNumber = (value, form) => this.language.number(value, form);

  hostUpdate(): void {
    if (this.host.messages === this.checkedMessages) return;
    this.checkedMessages = this.host.messages;
    const known = Object.keys(this.wording().defaults());
    const unknown = Object.keys(this.host.messages).filter(
      (key) => !isMessageKey(key, known) && !this.warnedKeys.has(key),
    );
    for (const key of unknown) this.warnedKeys.add(key);
    if (unknown.length > 0) console.warn(unknownKeysWarning(this.host.localName, unknown, known));
  }

  /** Gives the text of the first of the keys that has any, in the plural form for `count`, with its placeholders. */
  find(keys: readonly (keyof Messages)[], count?: number): string {
    const { host, language } = this;
    const wording = this.wording();
    const endings = count === undefined ? [''] : language.pluralEndings(count);
    const names = keys.flatMap((key) => endings.map((ending) => String(key) + ending));
    const tables = [host.messages, language.locale && wording.translated(language.locale.tables), wording.defaults()];
    return String(
      (tables as Locale['tables'][string][])
        .flatMap((table) => names.map((name) => table?.[name]))
        .find((text) => text !== undefined),
    );
  }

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
