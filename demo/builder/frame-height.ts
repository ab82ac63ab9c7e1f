import type { Toy } from '../toys.ts';
import { type Design, valueNamed } from './design.ts';

/** In pixels. Each is enough for the toy's whole interface in an article's column. */
const FULL: Readonly<Record<Toy['tag'], number>> = { 'jelly-study': 860, 'jelly-press': 740, 'jelly-cake': 680 };
/** On a phone a study stacks its parts, and in less height than this it drops its caption. */
const STUDY_WITH_CAPTION = 1060;
const WITH_WORDS = 640;
const STAGE_ONLY = 480;

/** An iframe cannot take its height from the toy in it, so it is given one that suits the parts on show. */
export function frameHeightOf(design: Design): number {
  const [height, ui, controls] = ['height', 'ui', 'controls'].map((name) => valueNamed(design, name));
  if (height) return Number(height);
  const isFullStudy = design.toy.tag === 'jelly-study' && !ui && !controls;
  if (isFullStudy && valueNamed(design, 'caption')) return STUDY_WITH_CAPTION;
  if (ui ? ui.includes('settings') : !controls) return FULL[design.toy.tag];
  return /heading|caption|readouts/.test(ui) ? WITH_WORDS : STAGE_ONLY;
}
