import { css, type CSSResult } from 'lit';

/** The stage, what stands in for its picture, and the free room in which the jelly is framed. */
export const stageStyles: CSSResult = css`
  .stage {
    position: relative;
    grid-area: 1 / 1 / -1 / -1;
    min-height: 0;
    touch-action: pan-y pinch-zoom;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  .greedy.live .stage {
    touch-action: none;
  }
  .stage:focus-visible {
    outline: none;
  }
  .stage:focus-visible .overlay {
    outline: 1.5px solid var(--_accent);
    outline-offset: -5px;
  }
  .stage > * {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .stage[data-cursor='grab'] {
    cursor: grab;
  }
  .stage[data-cursor='grabbing'] {
    cursor: grabbing;
  }
  .stage[data-cursor='crosshair'] {
    cursor: crosshair;
  }
  .stage[data-cursor='move'] {
    cursor: move;
  }
  canvas,
  .poster img,
  .poster ::slotted(*) {
    display: block !important;
    width: 100% !important;
    max-width: none !important;
    height: 100% !important;
    margin: 0 !important;
  }
  .poster img,
  .poster ::slotted(*) {
    object-fit: cover;
  }

  .placeholder {
    position: absolute;
    inset: 0;
    width: min(132px, 34%);
    height: fit-content;
    margin: auto;
  }
  .placeholder::before {
    content: '';
    position: absolute;
    inset: 78% -22% -20%;
    background: radial-gradient(closest-side, var(--_accent), transparent);
    opacity: 0.22;
  }
  .placeholder svg {
    display: block;
    fill: color-mix(in srgb, var(--_accent) 34%, var(--_backdrop));
    stroke-linecap: round;
    transform-origin: bottom;
  }
  .placeholder .folds {
    fill: none;
    stroke: color-mix(in srgb, var(--_accent) 46%, var(--_backdrop));
    stroke-width: 1.5;
  }
  .placeholder .shine {
    fill: none;
    stroke: #fffa;
    stroke-width: 3.5;
  }
  @media (prefers-reduced-motion: no-preference) {
    .loading .placeholder svg {
      animation: sway 0.7s ease-in-out infinite alternate;
    }
  }
  @keyframes sway {
    from {
      transform: skewX(4deg) scale(1.02, 0.97);
    }
    to {
      transform: skewX(-4deg) scale(0.99, 1.02);
    }
  }

  .overlay {
    fill: none;
    stroke: var(--_ink);
    stroke-width: 1.5;
    stroke-linecap: round;
  }
  .overlay .halo {
    stroke: var(--_paper);
    stroke-width: 4;
    opacity: 0.6;
  }

  .free {
    position: relative;
    grid-area: 1 / 1 / -1 / -1;
    min-width: 0;
    min-height: 0;
    pointer-events: none;
  }
`;
