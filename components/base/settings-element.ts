import { LitElement, type PropertyDeclaration } from 'lit';
import { fire } from './events.ts';
import { Setting, warningFor } from './settings.ts';

const attributeOf = (name: PropertyKey, { attribute }: PropertyDeclaration): string => (typeof attribute === 'string' ? attribute : String(name));

/** An element whose properties always hold a usable value, however they were set. */
export class SettingsElement extends LitElement {
  /** The last warning for each attribute. Frameworks set the same value on every render, and once is enough. */
  private readonly warnings = new Map<string, string>();

  /** @internal */
  protected static override getPropertyDescriptor(name: PropertyKey, key: string | symbol, options: PropertyDeclaration): PropertyDescriptor | undefined {
    const descriptor = super.getPropertyDescriptor(name, key, options);
    const setting = options.converter;
    if (!(setting instanceof Setting)) return descriptor;
    return {
      ...descriptor,
      set(this: SettingsElement, value: unknown): void {
        descriptor?.set?.call(this, this.usable(attributeOf(name, options), setting, value));
      },
    };
  }

  /**
   * Applies a change that the user made: it reflects, and fires `jelly-change`.
   * @internal
   */
  protected change(name: keyof this & string, value: string | number | boolean): void {
    if (this[name] === value) return;
    const options = (this.constructor as typeof LitElement).getPropertyOptions(name);
    const attribute = attributeOf(name, options);
    if (value === (options.converter as Setting<unknown>).fallback) this.removeAttribute(attribute);
    else this.setAttribute(attribute, value === true ? '' : String(value));
    Object.assign(this, { [name]: value });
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
