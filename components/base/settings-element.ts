import { LitElement, type PropertyDeclaration } from 'lit';
import { fire } from './events.ts';
import { Setting, warningFor } from './settings.ts';

const attributeOf = (name: PropertyKey, { attribute }: PropertyDeclaration): string =>
  typeof attribute === 'string' ? attribute : String(name);

/** Lit may finalize a class more than once. */
const guarded = new WeakSet<object>();

/** An element whose properties always hold a usable value, however they were set. */
export class SettingsElement extends LitElement {
  /** The last warning for each attribute. Frameworks set the same value on every render, and once is enough. */
  private readonly warnings = new Map<string, string>();

  /**
   * Puts each of the class's own settings between its property and Lit's setter.
   * @internal
   */
  protected static override finalize(): void {
    super.finalize();
    if (guarded.has(this)) return;
    guarded.add(this);
    for (const [name, options] of this.elementProperties) {
      const descriptor = Object.getOwnPropertyDescriptor(this.prototype, name);
      const setting = options.converter;
      if (!descriptor || !(setting instanceof Setting)) continue;
      Object.defineProperty(this.prototype, name, {
        set(this: SettingsElement, value: unknown): void {
          descriptor.set?.call(this, this.usable(attributeOf(name, options), setting, value));
        },
      });
    }
  }

  /**
   * Applies a change that the user made: it reflects, and fires `jelly-change`.
   * @internal
   */
  protected change(name: keyof this & string, value: string | number | boolean): void {
    if (this[name] === value) return;
    const options = (this.constructor as typeof LitElement).getPropertyOptions(name);
    const attribute = attributeOf(name, options);
    // The property follows the attribute, unless there is none to remove.
    if (value !== (options.converter as Setting<unknown>).fallback)
      this.setAttribute(attribute, value === true ? '' : String(value));
    else if (this.hasAttribute(attribute)) this.removeAttribute(attribute);
    else Object.assign(this, { [name]: value });
    fire(this, 'jelly-change', { name: attribute, value });
  }

  private usable(attribute: string, setting: Setting<unknown>, value: unknown): unknown {
    const parsed = value === null || value === undefined ? setting.fallback : setting.parse(value);
    if (parsed !== undefined) return parsed;
    const warning = warningFor(this.localName, attribute, value, setting);
    if (this.warnings.get(attribute) !== warning) console.warn(warning);
    this.warnings.set(attribute, warning);
    return setting.fallback;
  }
}
