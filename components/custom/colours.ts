import type { ReactiveController, ReactiveElement } from 'lit';
import type { Triple } from '../../src/math/space.ts';
import { MAX_PARTS } from '../../src/specimens/custom/index.ts';
import { toSrgb } from '../base/canvas-2d.ts';
import { coloursIn } from '../settings/lists.ts';

interface Host extends ReactiveElement {
  readonly color: string;
  readonly colors?: string;
}

const MAX_CONVERTED = 64;

/** Turns `color` and `colors` into sRGB. The page resolves them, so they may use its variables, and change with them. */
export class ColoursController implements ReactiveController {
  /** Computed colours in sRGB. Converting one takes a canvas, and the panel asks on every render. */
  private readonly converted = new Map<string, Triple>();

  constructor(
    private readonly host: Host,
    private readonly changed: () => void,
  ) {
    host.addController(this);
  }

  /** The `color`, unless `colors` beats it. */
  get colour(): Triple | null {
    const { color, colors } = this.host;
    return colors ? null : (this.resolve(color === '' ? [] : [color])[0] ?? null);
  }

  /** The `colors`. No word has more letters than the most parts. */
  get colours(): Triple[] {
    return this.resolve(coloursIn(this.host.colors ?? '').slice(0, MAX_PARTS));
  }

  hostConnected(): void {
    this.host.renderRoot.addEventListener('transitionend', this.onTransitionEnd as EventListener);
  }

  private resolve(colours: readonly string[]): Triple[] {
    const { converted } = this;
    const sizer = this.host.renderRoot?.querySelector<HTMLElement>('.sizer');
    if (colours.length === 0 || !sizer?.isConnected) return [];
    // A change in any of the colours changes their mixture, whose transition reports it.
    sizer.style.textDecorationColor = colours.reduce(
      (mixed, next, index) => `color-mix(in srgb, ${mixed}, ${next} ${100 / (index + 1)}%)`,
    );
    if (converted.size > MAX_CONVERTED) converted.clear();
    return colours.map((colour): Triple => {
      sizer.style.outlineColor = colour;
      const css = getComputedStyle(sizer).outlineColor;
      return converted.get(css) ?? (converted.set(css, toSrgb(['white', css])).get(css) as Triple);
    });
  }

  private readonly onTransitionEnd = ({ propertyName }: TransitionEvent): void => {
    if (propertyName === 'text-decoration-color' && (this.host.color || this.host.colors)) this.changed();
  };
}
