import type { ReactiveElement } from 'lit';
import { FRUITS, type Gummy, isFruit } from '../../src/toys/press/catalogue.ts';
import { applyUserChange } from '../settings/setting.ts';

interface Host extends ReactiveElement {
  readonly fruit: Gummy;
  readonly text: string;
  readonly src: string;
}

/** Keeps what the page has put on the bed apart from what the reader has picked, so that the reader can go back to it. */
export class Choice {
  /** The value of `fruit`, or null while it is unset. */
  private wanted: Gummy | null = null;
  /** The last such value that the page gave. */
  private given: Gummy | null = null;
  /** The reader's pick, until the page gives another value. */
  private picked: Gummy | undefined;
  private isPicking = false;

  constructor(private readonly host: Host) {}

  get gummy(): Gummy {
    return this.wanted ?? this.implied;
  }

  /** The four fruits, and then the page's own jelly if it has one. */
  get offered(): readonly Gummy[] {
    const own = [this.given ?? this.implied, this.implied].find((gummy) => !isFruit(gummy));
    return own ? [...FRUITS, own] : FRUITS;
  }

  private get implied(): Gummy {
    return this.host.text || this.host.src ? 'custom' : FRUITS[0];
  }

  /** Takes a new value of `fruit`. A page that only hands the reader's pick back has not chosen it. */
  set(gummy: Gummy | null): void {
    if (!this.isPicking && gummy !== this.picked) {
      this.given = gummy;
      this.picked = undefined;
    }
    // A listener for the pick may set another.
    this.isPicking = false;
    this.wanted = gummy;
  }

  pick(gummy: Gummy): void {
    this.picked = gummy;
    this.isPicking = true;
    applyUserChange(this.host, 'fruit', gummy, this.implied);
    this.isPicking = false;
  }

  /** Undoes the reader's pick. */
  restore(): void {
    const { host, given } = this;
    if (this.wanted === given) return;
    if (given) host.setAttribute('fruit', given);
    else host.removeAttribute('fruit');
    Reflect.set(host, 'fruit', given);
  }
}
