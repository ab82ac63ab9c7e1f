import type { CustomElement } from 'custom-elements-manifest/schema';
import type { FormControl, SettingAttribute } from '../../components/settings/form-control.ts';
import manifest from '../../custom-elements.json';
import type { Field } from './fields.ts';

const ELEMENTS = manifest.modules.flatMap(({ declarations }): unknown[] => declarations) as CustomElement[];

/** The manifest writes a type and a default as source code, with strings in single quotes. */
const stringsIn = (code: string = ''): string[] => [...code.matchAll(/'([^']*)'/g)].map(([, text]) => text);

function fieldFor({ name, type, default: initial }: SettingAttribute, control: FormControl): Field {
  const field = { name, ...control };
  if (control.kind === 'number') return { ...field, fallback: initial === 'null' ? undefined : initial };
  if (control.kind === 'list')
    return initial === 'null' ? { ...field, canBeEmpty: true } : { ...field, fallback: control.options?.join(' ') };
  const [fallback] = stringsIn(initial);
  if (control.kind !== 'choice') return { ...field, fallback };
  const options = stringsIn(type?.text);
  return { ...field, options, fallback: fallback ?? options[0] };
}

/** Makes a field for each of an element's settings that has a form control in the manifest. */
export function manifestFields(tag: string): Field[] {
  const attributes: SettingAttribute[] = ELEMENTS.find(({ tagName }) => tagName === tag)?.attributes ?? [];
  return attributes.flatMap((attribute) => (attribute.control ? [fieldFor(attribute, attribute.control)] : []));
}
