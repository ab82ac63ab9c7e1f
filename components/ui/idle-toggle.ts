import { html, nothing, type ReactiveElement } from 'lit';
import type { CommonMessages, Translate } from '../base/messages.ts';
import { applyUserChange } from '../settings/setting.ts';
import { icon } from './icons.ts';

const STOP_ICON = icon('M9 6.5v11M15 6.5v11');
const START_ICON = icon('M9 6.5v11l9-5.5z');

/** The button with which the reader stops `idle="wobble"`, as WCAG 2.2.2 asks, and starts it again. */
export class IdleToggle {
  private isStoppedByReader = false;

  constructor(private readonly host: ReactiveElement & { readonly idle: 'still' | 'wobble' }) {}

  render(t: Translate<CommonMessages>): unknown {
    const wobbles = this.host.idle === 'wobble';
    if (wobbles) this.isStoppedByReader = false;
    else if (!this.isStoppedByReader) return nothing;
    const label = t(wobbles ? 'stopIdle' : 'startIdle');
    return html`<button
      type="button"
      class="idle-toggle"
      part="idle-toggle"
      aria-label=${label}
      title=${label}
      @click=${this.toggle}
    >
      ${wobbles ? STOP_ICON : START_ICON}
    </button>`;
  }

  private readonly toggle = (): void => {
    this.isStoppedByReader = this.host.idle === 'wobble';
    applyUserChange(this.host, 'idle', this.isStoppedByReader ? 'still' : 'wobble');
  };
}
