import type { Emit } from '../../src/toys/events.ts';
import { fire, type JellyEventName } from '../base/events.ts';
import type { SharedMessages, Translate } from '../base/messages.ts';
import type { NoticeController } from './notice.ts';

/** Makes the function that a toy calls with its events. The element reacts first, then the page hears of it. */
export function relayToyEvents<Events>(
  host: EventTarget,
  notice: NoticeController,
  t: Translate<SharedMessages>,
  react: Emit<Events>,
): Emit<Events> {
  return (...event): void => {
    const [name, detail] = event;
    if (name === 'reset') notice.announce(t('announceReset'));
    react(...event);
    fire(host, `jelly-${String(name)}` as JellyEventName, detail as never);
  };
}
