import type { ReactiveElement } from 'lit';

/** What the reader opens in the study: the notes, and the sheet that the panel becomes when the height is small. */
export class Sheet {
  private isWanted = false;

  /** `canOpen` says whether the layout has a sheet at all. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly canOpen: () => boolean,
  ) {}

  get isOpen(): boolean {
    return this.isWanted && this.canOpen();
  }

  readonly toggle = (): void => {
    this.isWanted = !this.isWanted;
    this.host.requestUpdate();
  };

  /** Closes the notes or else the sheet, and focuses what opened it. Returns whether either was open. */
  close(): boolean {
    const { renderRoot } = this.host;
    const notes = renderRoot.querySelector('details[open]');
    if (!notes && !this.isOpen) return false;
    (notes?.querySelector('summary') ?? renderRoot.querySelector<HTMLElement>('[aria-controls="side"]'))?.focus();
    if (notes) notes.removeAttribute('open');
    else this.toggle();
    return true;
  }
}
