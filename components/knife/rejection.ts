import type { Translate } from '../base/messages.ts';
import type { NoticeController } from '../controllers/notice.ts';
import type { JellyCutRejection } from './events.ts';

/** The message for each reason to reject a stroke. A busy knife needs none, since the user can see it at work. */
const TOASTS = { missed: 'missed', 'too-thin': 'tooThin', 'too-many': 'tooMany', busy: null } as const;

/** Tells the user why a stroke cut nothing. */
export function showRejection(
  notice: NoticeController,
  t: Translate<Record<'missed' | 'tooThin' | 'tooMany', string>>,
  reason: JellyCutRejection,
): void {
  const key = TOASTS[reason];
  if (key) notice.show(t(key));
}
