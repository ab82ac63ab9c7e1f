import type { ReactiveController, ReactiveElement } from 'lit';
import type { Locale } from '../page/locales.ts';
import { page } from '../page/page.ts';

const ENDINGS: Readonly<Record<string, string | undefined>> = {
  1: 'One',
  2: 'Two',
  zero: 'Zero',
  few: 'Few',
  many: 'Many',
};

/** Lists an element and its ancestors, nearest first, through shadow roots. */
function lineOf(element: Element | undefined): Element[] {
  return element ? [element, ...lineOf(element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host)] : [];
}

/** Gives a tag that `Intl` accepts. `pt_BR` is read as `pt-BR`, and a malformed tag keeps only its language. */
export function wellFormed(written: string): string {
  const [tag = '', code = 'en'] = /\b([a-z]{2,3})\b[\w-]*/i.exec(written.replaceAll('_', '-')) ?? [];
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    return code.toLowerCase();
  }
}

interface Dependencies {
  /** Called when an element that has rendered takes up another language. */
  readonly translated: () => void;
  /** Renders now. */
  readonly flush: () => void;
}

/** Follows the nearest `lang`, and the languages that the page registers. */
export class LanguageController implements ReactiveController {
  /** The language that the page asks for, whether or not it is registered. */
  tag = 'en';
  /** The registered language for that tag. Without one, the element speaks English. */
  locale: Locale | undefined;
  private readonly numberFormats = new Map<string, Intl.NumberFormat>();
  private pluralRules: Intl.PluralRules | undefined;
  private observer: MutationObserver | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly deps: Dependencies,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.observer ??= new MutationObserver((): void => {
      this.refresh();
      // A script that set `lang` and awaits `updateComplete` would resume before an update that is only requested now.
      this.deps.flush();
    });
    for (const each of lineOf(this.host)) this.observer.observe(each, { attributeFilter: ['lang'] });
    (page().localeWatchers ??= new Set()).add(this.refresh);
    this.refresh();
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
    page().localeWatchers?.delete(this.refresh);
  }

  /** Writes a number in the language shown, with so many decimals, or as a percentage. English groups no digits. */
  number(value: number, form?: number | 'percent'): string {
    const options: Intl.NumberFormatOptions =
      form === 'percent' ? { style: form } : { minimumFractionDigits: form, maximumFractionDigits: form };
    // A format is slow to make, and the readouts change many times a second.
    const format =
      this.numberFormats.get(String(form)) ??
      (this.locale
        ? new Intl.NumberFormat(this.tag, options)
        : new Intl.NumberFormat('en', { ...options, useGrouping: false }));
    this.numberFormats.set(String(form), format);
    return format.format(value);
  }

  /** The endings of a key to try for a count, best first. `One` and `Two` are for exactly 1 and 2, in any language. */
  pluralEndings(count: number): string[] {
    const form = (this.pluralRules ??= new Intl.PluralRules([this.tag, 'en'])).select(count);
    return [ENDINGS[count], ENDINGS[form], ''].filter((ending) => ending !== undefined);
  }

  private readonly refresh = (): void => {
    const owner = lineOf(this.host).find((each) => each.hasAttribute('lang'));
    const tag = wellFormed(owner?.getAttribute('lang') ?? '');
    const locale = page().locales?.get(tag.split('-')[0]);
    if (tag === this.tag && locale === this.locale) return;
    const isTranslated = locale !== this.locale;
    this.tag = tag;
    this.locale = locale;
    this.numberFormats.clear();
    this.pluralRules = undefined;
    this.host.requestUpdate();
    if (isTranslated && this.host.hasUpdated) this.deps.translated();
  };
}
