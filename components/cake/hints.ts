// The words that say how to play. They never ask for what cannot be done, or name a tool that is not there.
import { type Tool, TOOLS } from '../../src/toys/cake/catalogue.ts';
import type { LocalizeController } from '../controllers/localize.ts';
import type { JellyCakeMessages } from './strings.ts';

type Localize = Pick<LocalizeController<JellyCakeMessages>, 't' | 'specific'>;

/** Words a tool's hint. `pickable` holds the tools that the reader can see and pick. */
export function toolHint(
  localize: Localize,
  tool: Tool,
  pickable: readonly Tool[],
  lit: number,
  candles: number,
): string {
  const special = (key: keyof JellyCakeMessages): string => localize.t(localize.specific(key, `${tool}Hint`));
  if (tool === 'hand' && !pickable.includes('knife')) return special('handOnlyHint');
  if (tool === 'knife' && !pickable.includes('hand')) return special('knifeOnlyHint');
  if (tool === 'blow' && lit === 0) return special(pickable.includes('torch') ? 'blowUnlitHint' : 'blowOnlyHint');
  if (tool === 'blow' && lit < candles) return special('blowSomeHint');
  if (tool === 'torch' && lit === candles) return special('torchLitHint');
  return localize.t(`${tool}Hint`);
}

/** Words the line that tells a sighted keyboard user how to work a tool. */
export function keysHint(localize: Localize, tool: Tool, { length: tools }: readonly Tool[]): string {
  const forHand = tools === TOOLS.length ? 'keysHint' : localize.specific('handKeysHint', 'keysHint');
  const hint = localize.t(localize.specific(tool === 'hand' ? forHand : `${tool}KeysHint`, 'keys'));
  if (tools === 1 || tools === TOOLS.length) return hint;
  // English is not added to an author's own words, which may be in another language.
  const isReworded = (['keys', 'keysHint'] as const).some((key) => localize.specific('fewerKeysHint', key) === key);
  return isReworded ? hint : localize.t('fewerKeysHint', { hint, tools });
}

/** Words all the keys, for a screen reader. */
export function keysHelp(localize: Localize, tool: Tool, offered: readonly Tool[]): string {
  const key = offered.length === TOOLS.length ? 'keys' : localize.specific('fewerKeys', 'keys');
  return localize.t(key, { hint: keysHint(localize, tool, offered) });
}
