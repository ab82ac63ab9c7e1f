import { html, nothing, type ReactiveElement } from 'lit';
import { type ChildPart, Directive, directive } from 'lit/directive.js';
import type { CommonMessages, Translate } from '../base/messages.ts';
import type { NoticeController } from '../controllers/notice.ts';
import { button } from '../ui/controls.ts';
import { icon, ICONS } from '../ui/icons.ts';
import { type InterfaceSettings, layoutOf, shows } from '../ui/parts.ts';
import { fileNameFor } from './file-name.ts';
import type { Recorder } from './recorder.ts';

interface Dependencies {
  readonly recorder: Recorder;
  readonly notice: NoticeController;
  readonly t: Translate<CommonMessages>;
  readonly isUnavailable: () => boolean;
}

/** The longest clip that the button records. */
export const SHARE_SECONDS = 10;
/** A browser may ask where to save a file before it reads it. */
const SAVE_MILLISECONDS = 60_000;

const RECORD_ICON = icon(
  'M5 6.5h8.5a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zm10.5 4L21 7.5v9l-5.5-3',
);
const STOP_ICON = html`<svg class="icon progress" viewBox="0 0 24 24" aria-hidden="true">
  <circle cx="12" cy="12" r="14" opacity="0.25" />
  <circle class="elapsed" cx="12" cy="12" r="14" pathLength="100" transform="rotate(-90 12 12)" />
  <rect x="7.5" y="7.5" width="9" height="9" rx="1.5" />
</svg>`;

const PARTS = new WeakMap<object, SharePart>();

/** Renders the record button of whichever element's template it is in. */
export const shareButton = directive(
  class extends Directive {
    override update({ options }: ChildPart): unknown {
      return PARTS.get(options?.host ?? this)?.button();
    }

    render(): unknown {
      return nothing;
    }
  },
);

/** The `share` part: a button that records a clip, and then a card that offers it. A share sheet needs a fresh tap. */
export class SharePart {
  private isBusy = false;
  /** Ends the clip early. It is null unless frames are being taken. */
  private stop: (() => void) | null = null;
  private clip: File | null = null;

  constructor(
    private readonly host: ReactiveElement & InterfaceSettings,
    private readonly deps: Dependencies,
  ) {
    PARTS.set(host, this);
  }

  button(): unknown {
    const { t, isUnavailable } = this.deps;
    if (isUnavailable()) return nothing;
    const label = t(this.stop ? 'shareStop' : 'share');
    // The label that is not in use holds its room, so that the toolbar does not shift under a finger.
    return html`<button
      type="button"
      class="share"
      part="share"
      aria-label=${label}
      title=${label}
      @click=${this.press}
    >
      ${this.stop ? STOP_ICON : RECORD_ICON}
      <span data-other=${t(this.stop ? 'share' : 'shareStop')}>${label}</span>
    </button>`;
  }

  offer(): unknown {
    const { clip, host } = this;
    if (!clip || layoutOf(host) !== 'ui' || !shows(host, 'share')) return nothing;
    const { t } = this.deps;
    const canSend = navigator.canShare?.({ files: [clip] });
    return html`<div class="clip" part="clip" role="group" aria-labelledby="clip" @keydown=${this.onKeyDown}>
      <p id="clip">${t('shareReady')}</p>
      <div>
        ${canSend ? button(t('shareSend'), () => void this.send(clip), 'main') : nothing}
        ${button(t('shareSave'), () => this.save(clip), canSend ? '' : 'main')}
      </div>
      <button type="button" class="close" aria-label=${t('dismiss')} @click=${this.dismiss}>${ICONS.cross}</button>
    </div>`;
  }

  private readonly press = (): void => {
    if (this.isBusy) this.stop?.();
    else void this.record();
  };

  private async record(): Promise<void> {
    const { host } = this;
    const { recorder, notice, t } = this.deps;
    this.isBusy = true;
    this.clip = null;
    let heading = '';
    try {
      const video = await recorder.record(SHARE_SECONDS, (stop): void => {
        this.stop = stop;
        heading = this.heading;
        notice.show(t('shareRecording'));
      });
      this.clip = new File([video], fileNameFor(heading, video.type), { type: video.type });
      notice.hide();
      notice.announce(t('shareReady'));
    } catch (error) {
      if (host.isConnected) {
        notice.show(t('shareFailed'));
        console.warn(error);
      }
    }
    this.isBusy = false;
    this.stop = null;
    await host.updateComplete;
    // A reader who has gone on to play, or to the page, keeps their place.
    if (this.find('.share:focus')) this.focus('.clip button');
  }

  private get heading(): string {
    const slot = this.find('slot[name="heading"]') as HTMLSlotElement | null;
    const nodes = slot?.assignedNodes({ flatten: true }) ?? [];
    // Unlike `textContent`, `innerText` parts the words at a <br>.
    return nodes.map((node) => (node as HTMLElement).innerText ?? node.textContent).join(' ');
  }

  private async send(clip: File): Promise<void> {
    try {
      await navigator.share({ files: [clip] });
      if (this.clip === clip) this.dismiss();
    } catch (error) {
      // Those two mean that the reader closed the sheet, or that it is still open.
      if (!['AbortError', 'InvalidStateError'].includes((error as Error).name)) this.save(clip);
    }
  }

  private save(clip: File): void {
    const href = URL.createObjectURL(clip);
    Object.assign(document.createElement('a'), { href, download: clip.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVE_MILLISECONDS);
  }

  private readonly dismiss = (): void => {
    if (this.find('.clip:focus-within')) this.focus('.share');
    this.clip = null;
    this.host.requestUpdate();
  };

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    this.dismiss();
  };

  private find(selector: string): HTMLElement | null {
    return this.host.renderRoot.querySelector(selector);
  }

  private focus(selector: string): void {
    this.find(selector)?.focus({ preventScroll: true });
  }
}
