// Says where what the builder gives differs from what was asked for, or from what the preview shows.
import { folderOf, isRelative, scriptOf, srcOf } from './addresses.ts';
import { type Design, faultOf, faultyFieldsIn, valueNamed } from './design.ts';
import type { Field } from './fields.ts';
import { formatOf } from './snippets.ts';
import { uploadIn } from './source.ts';

/** What the preview has done with a design. */
export interface Outcome {
  /** The toy's own words for why it could not cast the word or the file. */
  readonly refusal: string;
  readonly hiddenSlots: readonly string[];
}

/** For a field, the one that takes its place when both are set. */
const OVERRIDES: Readonly<Record<string, readonly [by: string, note: string]>> = {
  text: ['src', 'The logo or model shows in place of a word.'],
  candles: ['age', 'The age’s numerals show in place of these.'],
  color: ['colors', 'The letters’ own colours show in place of this.'],
  controls: ['ui', 'The chosen parts show in place of these.'],
};

/** Says why a valid field does not do what it seems to. It is empty if there is nothing to say. */
export function noteOn(design: Design, { name }: Field): string {
  const value = valueNamed(design, name);
  if (value === '') return '';
  const [by, note] = OVERRIDES[name] ?? [];
  if (by && valueNamed(design, by)) return note;
  if (name === 'wish' && !valueNamed(design, 'lit')) return 'Tick “Candles lit”, or the reader must light them first.';
  return name === 'src' && srcOf(design) !== value ? `On your site: ${srcOf(design)}` : '';
}

function addressWarnings(design: Design): string[] {
  const [src, format] = [srcOf(design), formatOf(design)];
  const relative = [src, format === 'HTML' || format === 'iframe' ? scriptOf(design) : '']
    .filter((address) => address && isRelative(address))
    .map(
      (address) => `“${address}” is looked for beside the page, so it fails in another folder. Start it with a slash.`,
    );
  const isFramedElsewhere = format === 'iframe' && /^\/(?!\/)/.test(src) && /^(https?:)?\/\//i.test(folderOf(design));
  return [
    ...relative,
    ...(isFramedElsewhere ? [`The frame looks for “${src}” on its own site, not on the page’s.`] : []),
  ];
}

function refusalWarning(design: Design, refusal: string): string {
  const isAddress = srcOf(design) && !uploadIn(design);
  const advice = isAddress ? ' If the file is on your own site, choose it here too, to see it and to download it.' : '';
  return `The preview does not show what the snippet asks for. ${refusal}${advice}`;
}

export function warningsFor(design: Design, { refusal, hiddenSlots }: Outcome): string[] {
  const upload = uploadIn(design);
  return [
    ...faultyFieldsIn(design).map(
      (field) => `“${field.label}” is left out of the snippet, the link and the download. ${faultOf(design, field)}`,
    ),
    ...(refusal ? [refusalWarning(design, refusal)] : []),
    ...hiddenSlots.map((slot) => `The ${slot} does not show. It needs more height, or other controls or parts.`),
    ...addressWarnings(design),
    ...(upload ? [`A snippet or a link cannot hold a file from your computer, but the download holds ${upload}.`] : []),
  ];
}

export const damageNotice = (lost: readonly string[]): string =>
  `That link was damaged. It lost ${new Intl.ListFormat('en-GB').format(lost.map((name) => `“${name}”`))}, and kept the rest.`;
