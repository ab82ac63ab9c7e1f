import { css, type CSSResult } from 'lit';

/** The wish lies over the front of the plate, below the cake. A long one scrolls. */
export const wishStyles: CSSResult = css`
  .wish-place {
    position: absolute;
    inset: 0 12px 8px;
    display: flex;
    align-items: end;
    justify-content: center;
  }
  .wish {
    display: none;
    box-sizing: border-box;
    max-width: min(100%, 30em);
    max-height: max(32%, 3.2em);
    overflow: auto;
    padding: 0.6em 1.1em;
    border-radius: 18px;
    background: var(--_paper);
    box-shadow: 0 4px 18px #2e1c1433;
    font: 700 clamp(15px, 2.7cqw, 22px) / 1.3 var(--_display);
    text-align: center;
    overflow-wrap: anywhere;
    pointer-events: auto;
  }
  .wish.shown {
    display: block;
  }
  .wish ::slotted(*) {
    margin: 0;
  }
  .wish-place.shown ~ .toast {
    inset: 6px 12px auto;
  }
  @media (prefers-reduced-motion: no-preference) {
    .wish.shown {
      animation: wish-rises 0.7s cubic-bezier(0.3, 1.4, 0.5, 1);
    }
  }
  @keyframes wish-rises {
    from {
      opacity: 0;
      transform: translateY(12px) scale(0.92);
    }
  }
`;
