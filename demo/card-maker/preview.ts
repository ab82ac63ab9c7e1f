import type { ToCard, ToMaker } from '../card/preview-messages.ts';

/** The real card in a frame, with the buttons that show it before and after the wish. */
export class Preview {
  private readonly frame: HTMLIFrameElement;
  private readonly moments: HTMLButtonElement[];
  private readonly loaded: Promise<unknown>;
  private takeScript: ((script: string) => void) | null = null;

  constructor(
    private readonly section: Element,
    link: string,
  ) {
    this.frame = section.querySelector('iframe') as HTMLIFrameElement;
    this.moments = [...section.querySelectorAll('button')];
    this.frame.src = link;
    this.loaded = new Promise((resolve) => this.frame.addEventListener('load', resolve));
    this.show(link);
    for (const button of this.moments) button.addEventListener('click', () => this.ask(button.value as ToCard));
    addEventListener('message', (event) => event.source === this.frame.contentWindow && this.hear(event.data));
  }

  /** Only the fragment changes, so the card keeps running, and Back has no step for each letter typed. */
  show(link: string): void {
    (this.section.querySelector('a') as HTMLAnchorElement).href = link;
    void this.loaded.then(() => this.frame.contentWindow?.location.replace(link));
  }

  ask(request: ToCard): void {
    void this.loaded.then(() => this.frame.contentWindow?.postMessage(request, '*'));
  }

  /** The card's script. It comes from the frame, because a site that was opened from disk cannot fetch it. */
  script(): Promise<string> {
    this.ask('send-script');
    return new Promise((resolve) => (this.takeScript = resolve));
  }

  private hear(message: ToMaker): void {
    if ('script' in message) return this.takeScript?.(message.script);
    for (const button of this.moments)
      button.setAttribute('aria-pressed', String((button.value === 'show-after') === message.hasWished));
  }
}
