import type { CakeEvents } from '../../src/toys/cake/events.ts';
import type { EventOf } from '../../src/toys/events.ts';
import type { Translate } from '../base/messages.ts';
import type { NoticeController } from '../controllers/notice.ts';
import { showRejection } from '../knife/rejection.ts';
import type { JellyCakeMessages } from './strings.ts';

/** Tells the user what happens to the cake, in toasts and through the live region. */
export class CakeAnnouncer {
  private readonly reached = new Set<string>();

  constructor(
    private readonly notice: NoticeController,
    private readonly t: Translate<JellyCakeMessages>,
    private readonly isCutWaiting: () => boolean,
    private readonly firstSliceKey: () => 'firstSlice' | 'firstSliceOnly',
  ) {}

  announce(...[name, detail]: EventOf<CakeEvents>): void {
    const { notice, t } = this;
    if (name === 'cut') {
      if (detail.added.length > 0) this.milestone(this.firstSliceKey(), t('announceCut', { pieces: detail.pieces }));
      else if (!this.isCutWaiting()) this.milestone('slit', t('slit'));
    } else if (name === 'candles') {
      if (detail.lit === detail.total) this.milestone('allLit', t('allLit'));
      else notice.announce(t('announceCandles', { lit: detail.lit }));
    } else if (name === 'wish') this.milestone('wish', t('wish'));
    else if (name === 'cut-rejected') showRejection(notice, t, detail.reason);
  }

  /** Shows a milestone's toast the first time that it is reached. After that, only `afterwards` is spoken. */
  private milestone(key: 'slit' | 'firstSlice' | 'firstSliceOnly' | 'allLit' | 'wish', afterwards: string): void {
    if (this.reached.has(key)) return this.notice.announce(afterwards);
    this.reached.add(key);
    this.notice.show(this.t(key));
  }
}
