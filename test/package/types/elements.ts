import 'jelly-elements/locales/de';
import { JellyCake, type JellyEventMap, type JellyPressState, type JellyStudyMessages } from 'jelly-elements';
import { JellyPress } from 'jelly-elements/press';
import type { JellyPoint, JellyStudy } from 'jelly-elements/study';

const study: JellyStudy = document.createElement('jelly-study');
const words: Partial<JellyStudyMessages> = { reset: 'Again' };
study.variant = 'whole-melon';
study.messages = words;
study.seed = null;
study.ui = null;
study.nudge({ strength: 0.5, direction: [1, 0, 0] });
study.resetView();
await study.advance(1);

export const accepted: boolean = study.cut(0, 0, 90, 90);
export const point: JellyPoint | undefined = study.pick(9, 9)?.point;
export const state: JellyPressState = new JellyPress().getState();
new JellyCake().blow();

study.addEventListener('jelly-cut', ({ detail }): number[] => detail.added);
document.body.addEventListener('jelly-burst', (event): JellyEventMap['jelly-burst'] => event);

new JellyCake().messages = { captionFew: '{candles} świeczki.', captionOne: 'Jedna świeczka.' };

// @ts-expect-error No such variant.
study.variant = 'banana';
// @ts-expect-error The cake's tool.
study.tool = 'torch';
// @ts-expect-error The press's message.
study.messages = { holdLabel: 'Hold' };
// @ts-expect-error Read-only.
study.status = 'live';
// @ts-expect-error Too few arguments.
study.cut(0, 0);
// @ts-expect-error Another event's detail.
study.addEventListener('jelly-cut', ({ detail }): unknown => detail.fruit);
// @ts-expect-error Internal.
study.requestUpdate();

// A protected or private member would make a copy of the public ones unassignable.
export const copy = (members: Pick<JellyStudy, keyof JellyStudy>): JellyStudy => members;
