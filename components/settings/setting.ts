import type { ReactiveElement } from 'lit';
import { property } from 'lit/decorators.js';
import { fire } from '../base/events.ts';
import { attributeName } from './attribute-name.ts';
import type { Parser } from './parsers.ts';
import { badItemsWarning, badValueWarning } from './warning.ts';
import { runWatchers } from './watch.ts';

/** One setting of one element. */
interface SettingState {
  /** The default. It is undefined only until the field's initialiser has run. */
  fallback: unknown;
  value?: unknown;
  /** Frameworks set the same bad value on every render, and one warning is enough. */
  lastWarning?: string;
}

const states = new WeakMap<ReactiveElement, Record<string, SettingState>>();

const stateOf = (element: ReactiveElement, name: string): SettingState =>
  (states.get(element) as Record<string, SettingState>)[name];

/** Parses a value. A missing, blank or unusable one gives the default, and an unusable one also warns. */
function usableValue(element: ReactiveElement, name: string, parser: Parser<unknown>, given: unknown): unknown {
  const state = stateOf(element, name);
  const skipped: string[] = [];
  const parsed = given === null || given === undefined ? null : parser.parse(given, (item) => skipped.push(item));
  if (parsed === undefined || skipped.length > 0) {
    const warning =
      parsed === undefined
        ? badValueWarning(element.localName, attributeName(name), given, parser.accepts)
        : badItemsWarning(element.localName, attributeName(name), skipped, parser.accepts);
    if (warning !== state.lastWarning) console.warn(warning);
    state.lastWarning = warning;
  }
  return parsed ?? state.fallback;
}

/**
 * Declares a setting: a reactive property, with a kebab-case attribute, that always holds a usable value.
 *
 *     @setting(FRACTION) firmness: number = 0.5;
 *
 * The field's initial value is the default. A getter and setter have none, so they give it in `options`. The manifest
 * is made from this declaration and its JSDoc, where a `@label` tag puts the setting in the snippet builder.
 */
export function setting<Value>(parser: Parser<Value>, options?: { default: Value | null }) {
  return (prototype: ReactiveElement, name: string, accessors?: PropertyDescriptor): void => {
    (prototype.constructor as typeof ReactiveElement).addInitializer((element): void => {
      states.set(element, { ...states.get(element), [name]: { fallback: options?.default } });
    });
    const own: { get?: () => unknown; set?: (value: unknown) => void } = { ...accessors };
    const descriptor = {
      configurable: true,
      enumerable: true,
      get(this: ReactiveElement): unknown {
        return own.get ? own.get.call(this) : stateOf(this, name).value;
      },
      set(this: ReactiveElement, given: unknown): void {
        const state = stateOf(this, name);
        const before: unknown = Reflect.get(this, name);
        if (state.fallback === undefined) state.fallback = given;
        state.value = usableValue(this, name, parser, given);
        own.set?.call(this, state.value);
        if (Reflect.get(this, name) === before) return;
        this.requestUpdate(name, before);
        runWatchers(this, name);
      },
    };
    // After decorating a getter and setter, the compiler defines the property again from `accessors`.
    Object.defineProperty(prototype, name, Object.assign(accessors ?? {}, descriptor));
    property({ attribute: attributeName(name), noAccessor: true })(prototype, name);
  };
}

/**
 * Applies a change that the user made in the element's own controls. It reflects, and fires `jelly-change`.
 * `usual` is the default, for a setting whose default depends on others.
 */
export function applyUserChange<Host extends ReactiveElement>(
  element: Host,
  name: keyof Host & string,
  value: string | number | boolean,
  usual: unknown = stateOf(element, name).fallback,
): void {
  if (element[name] === value) return;
  const attribute = attributeName(name);
  // The property follows the attribute. A default writes no attribute, so if there is none the property is set itself.
  if (value !== usual) element.setAttribute(attribute, value === true ? '' : String(value));
  else if (element.hasAttribute(attribute)) element.removeAttribute(attribute);
  else Reflect.set(element, name, value);
  fire(element, 'jelly-change', { name: attribute, value });
}
