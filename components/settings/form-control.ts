import type { Attribute } from 'custom-elements-manifest/schema';

/** How a form, such as the snippet builder's, offers a setting. A choice's options are in the attribute's type. */
export interface FormControl {
  readonly label: string;
  readonly kind: 'choice' | 'list' | 'flag' | 'number' | 'text' | 'colour' | 'colours' | 'orbit' | 'address';
  /** The keywords that a list may hold. */
  readonly options?: readonly string[];
  readonly range?: readonly [least: number, most: number, step: number];
}

/** A setting's attribute in custom-elements.json. `control` is this package's own addition to the schema. */
export type SettingAttribute = Attribute & { readonly control?: FormControl };
