// What the build and the server tell the editor's script.
import type { FormControl } from '../../../components/settings/form-control.ts';

export const PANELS = ['Words', 'Settings', 'Colours', 'Interface', 'Size and view'] as const;

export interface BlockField extends FormControl {
  /** The option's name, which is the same in a shortcode. */
  readonly name: string;
  readonly panel: (typeof PANELS)[number];
  /** The value that applies when the option is unset. */
  readonly fallback?: string;
  /** Whether a list with nothing in it differs from one that is unset. */
  readonly canBeEmpty?: boolean;
  /** Names for those of a choice's keywords that do not read as words. */
  readonly optionLabels?: Readonly<Record<string, string>>;
}

export interface BlockToy {
  readonly id: string;
  readonly name: string;
  readonly tagline: string;
  readonly tag: string;
  /** The attributes that make the element show this toy. */
  readonly attributes: Readonly<Record<string, string>>;
  readonly poster: string;
  readonly fields: readonly BlockField[];
}

declare global {
  const jellyEditor: { readonly toys: readonly BlockToy[]; readonly scripts: readonly string[] };
}
