import type { EventOf } from '../../src/toys/events.ts';
import type { CakeEvents } from '../../src/toys/cake/events.ts';
import { REJECTION_TOASTS, type Say } from '../base/messages.ts';
import type { NoticeController } from '../controllers/notice.ts';
import type { JellyCakeMessages } from './strings.ts';

/**
 * What is said about what happens to the cake. A milestone gets a toast the first time, and after that is only spoken.
 */
export class Commentary {
  /** A tool's hint fades once it has been used this often. */
  static readonly HINTED_USES = 4;
  private readonly reached = new Set<string>();

  constructor(
    private readonly notice: NoticeController,
    private readonly say: Say<JellyCakeMessages>,
    private readonly isCutWaiting: () => boolean | undefined,
  ) {}

  remarkOn(...[name, detail]: EventOf<CakeEvents>): void {
    const { notice, say } = this;
    if (name === 'cut' && detail.added.length > 0)
      this.milestone('firstSlice', say('announceCut', { pieces: detail.pieces }));
    else if (name === 'cut' && !this.isCutWaiting()) this.milestone('slit', say('slit'));
    else if (name === 'candles' && detail.lit === detail.total) this.milestone('allLit', say('allLit'));
    else if (name === 'candles') notice.announce(say('announceCandles', { lit: detail.lit }));
    // Every wish is worth its toast.
    else if (name === 'wish') notice.show(say('wish'));
    const toast = name === 'cut-rejected' && REJECTION_TOASTS[detail.reason];
    if (toast) notice.show(say(toast));
  }

  private milestone(key: 'slit' | 'firstSlice' | 'allLit', afterwards: string): void {
    if (this.reached.has(key)) return this.notice.announce(afterwards);
    this.reached.add(key);
    this.notice.show(this.say(key));
  }
}
