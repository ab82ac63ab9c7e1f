import type { LocalizeController } from '../controllers/localize.ts';
import { offeredTools } from '../ui/offered-tools.ts';
import { type Tool, TOOLS } from './options.ts';
import type { JellyStudyMessages } from './strings.ts';

type Localize = LocalizeController<JellyStudyMessages>;

/** The settings that decide which keys work. */
interface KeySettings {
  readonly tool: Tool;
  readonly tools: string;
  readonly sound: boolean;
}

const hasOneTool = ({ tools }: KeySettings): boolean => offeredTools(TOOLS, tools).length === 1;

/** The short line that shows while the keyboard aims. */
export function keysHint(localize: Localize, settings: KeySettings): string {
  const forHand = hasOneTool(settings) ? localize.specific('handKeysHint', 'keysHint') : 'keysHint';
  return localize.t(localize.specific(settings.tool === 'knife' ? 'knifeKeysHint' : forHand, 'keys'));
}

/** All of the keys, for a screen reader. */
export function keysHelp(localize: Localize, settings: KeySettings): string {
  const key = hasOneTool(settings) ? localize.specific('fewerKeys', 'keys') : 'keys';
  const help = localize.t(key, { hint: keysHint(localize, settings) });
  return settings.sound ? `${help} ${localize.t('soundKey')}` : help;
}
