import { css, type CSSResultGroup } from 'lit';
import { JellyCake } from '../../components/cake/jelly-cake.ts';

/** A cake that draws the room over the whole page, and frames itself in the part that the card's words leave. */
export class CardCake extends JellyCake {
  static override styles: CSSResultGroup = [
    JellyCake.styles,
    css`
      .frame .free {
        position: absolute;
        grid-area: auto !important;
        inset: var(--cake-inset, 0);
      }
      .frame .foot {
        position: absolute !important;
        grid-area: auto !important;
        inset: var(--sound-inset);
        padding: 0 !important;
      }
      @media (prefers-reduced-motion: no-preference) {
        .live .free {
          transition: inset 0.9s ease-in-out;
        }
      }
    `,
  ];

  /** Frames the cake in the box of another element. */
  standIn(place: Element): void {
    const whole = this.getBoundingClientRect();
    const { top, right, bottom, left } = place.getBoundingClientRect();
    const inset = [top - whole.top, whole.right - right, whole.bottom - bottom, left - whole.left];
    this.style.setProperty('--cake-inset', inset.map((pixels) => `${Math.round(pixels)}px`).join(' '));
    this.size.measure();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A box that has only moved is not reported as resized.
    this.renderRoot.addEventListener('transitionend', () => this.size.measure());
  }
}
