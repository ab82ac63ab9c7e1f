import { css, type CSSResult } from 'lit';
import { oldBrowserStyles } from './old-browser.styles.ts';

/** The theme, the stage and what floats over it. */
export const frameStyles: CSSResult = css`
  ${oldBrowserStyles}

  :host {
    display: block;
    position: relative;
    box-sizing: border-box;
    width: 100%;
    min-width: 0;
    min-height: 0;
    overflow: hidden;
    /* These keep the frame from covering the page, so a page's CSS reset must not undo them. */
    container-type: inline-size !important;
    contain: layout paint !important;
    contain-intrinsic-inline-size: 280px;
    isolation: isolate;
    writing-mode: horizontal-tb;
  }
  :host([hidden]) {
    display: none;
  }

  /* The sizer gives the natural height. The frame fills whatever height the element ends up with. */
  .sizer {
    height: clamp(260px, 66cqw, 680px);
  }
  /* The sizer's transitions report changes that it inherits from the page. Its border holds a blank page's colour. */
  .sizer {
    border-color: Canvas;
    transition:
      color 1ms,
      visibility 1ms;
    forced-color-adjust: none;
  }

  .frame {
    all: initial;
    --_own-backdrop: #e2dfda;
    --_asked: var(--jelly-backdrop, var(--_own-backdrop));
    --_backdrop: var(--_asked);
    --_ink: var(--jelly-ink, #211d1a);
    --_accent: var(--jelly-accent, var(--_own-accent));
    --_display: var(
      --jelly-font-display,
      'Iowan Old Style',
      'Palatino Linotype',
      Palatino,
      P052,
      'Book Antiqua',
      Georgia,
      serif
    );
    --_ui: var(--jelly-font-ui, 'Helvetica Neue', 'Segoe UI', Roboto, Helvetica, Arial, system-ui, sans-serif);
    --_soft: color-mix(in srgb, var(--_ink) 72%, var(--_backdrop));
    --_line: color-mix(in srgb, var(--_ink) 20%, transparent);
    --_paper: color-mix(in srgb, white 34%, var(--_backdrop));
    --_target: 44px;
    position: absolute;
    inset: 0;
    display: grid;
    overflow: clip;
    visibility: inherit;
    color-scheme: inherit;
    pointer-events: inherit;
    direction: ltr;
    background: var(--_backdrop);
    color: var(--_ink);
    font: 400 13px/1.4 var(--_ui);
    -webkit-font-smoothing: antialiased;
    -webkit-tap-highlight-color: transparent;
    -webkit-text-size-adjust: none;
  }
  .frame.dark {
    --_ink: var(--jelly-ink, #f1ede7);
    --_paper: color-mix(in srgb, white 7%, var(--_backdrop));
  }
  /* The page may be a photograph, so quiet words are stronger, and small ones get paper of their own. */
  .frame.transparent {
    --_soft: color-mix(in srgb, var(--_ink) 88%, var(--_backdrop));
    background: none !important;
  }
  .frame.transparent:not(.dark) {
    --_paper: color-mix(in srgb, white 88%, var(--_backdrop));
  }
  .frame.transparent .status {
    background: var(--_paper) !important;
  }
  .frame * {
    box-sizing: border-box;
  }
  p,
  dl,
  dd {
    margin: 0;
  }
  p,
  dt,
  label,
  summary,
  button {
    unicode-bidi: plaintext;
  }
  /* Dark Reader, which sets this property, would recolour the author's words but not the stage behind them. */
  @container style(--darkreader-neutral-text) {
    ::slotted(*) {
      color: inherit !important;
    }
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }

  .label {
    font: 500 10.5px/1.3 var(--_ui);
    letter-spacing: 0.15em;
    text-transform: uppercase;
    color: var(--_soft);
  }
  .spoken,
  .backdrop-probe {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .backdrop-probe {
    color: var(--_asked);
    transition: color 1ms;
    forced-color-adjust: none;
  }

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

  /* Screen readers have the stage's description instead. */
  .keys-hint {
    display: none;
    position: absolute;
    z-index: 1;
    inset: auto 12px 10px;
    width: fit-content;
    margin: auto;
    padding: 5px 12px;
    border: 1px solid var(--_line);
    border-radius: 14px;
    background: var(--_paper);
    font-size: 12px;
    text-align: center;
  }
  .stage:focus-visible + .free .keys-hint,
  .aiming .keys-hint {
    display: block;
  }

  .toast {
    position: absolute;
    z-index: 2;
    inset: auto 12px 6px;
    width: fit-content;
    margin: auto;
    padding: 8px 18px 9px;
    border-radius: 20px;
    background: var(--_ink);
    color: var(--_backdrop);
    font: italic 15px/1.3 var(--_display);
    text-align: center;
    opacity: 0;
    translate: 0 6px;
    transition:
      opacity 0.25s,
      translate 0.25s;
  }
  .toast.shown {
    opacity: 1;
    translate: 0;
  }

  .status {
    position: relative;
    display: flex;
    gap: 8px;
    align-items: center;
    place-self: start end;
    height: 28px;
    padding: 0 12px;
    border: 1px solid var(--_line);
    border-radius: 14px;
    font-size: 10px;
    white-space: nowrap;
    pointer-events: none;
  }
  .status::before {
    content: '';
    width: 6px;
    height: 6px;
    border: 1px solid;
    border-radius: 50%;
    box-sizing: border-box;
  }
  .status[data-status='live']::before {
    border: 0;
    background: var(--_accent);
  }
  .status[data-status='paused']::before {
    border-width: 0 2px;
    border-radius: 0;
    height: 7px;
  }

  /* The button is a full-size target round a small disc. */
  .frame .idle-toggle {
    position: absolute;
    z-index: 1;
    inset: auto 4px 4px auto;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    outline-offset: -6px;
    pointer-events: auto;
    transition: opacity 0.2s;
  }
  .idle-toggle .icon {
    width: 28px;
    height: 28px;
    padding: 4px;
    border: 1px solid var(--_line);
    border-radius: 50%;
    background: var(--_paper);
    stroke-width: 1.8;
  }
  @media (hover: hover) {
    .frame:not(:hover, :focus-within) .idle-toggle {
      opacity: 0;
    }
  }
  @media (any-pointer: coarse) {
    .idle-toggle {
      opacity: 1 !important;
    }
  }

  .fallback {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: min(420px, 100% - 32px);
    height: fit-content;
    max-height: 100%;
    margin: auto;
    padding: clamp(18px, 4cqw, 34px);
    overflow: auto;
    border: 1px solid var(--_line);
    background: var(--_paper);
    pointer-events: auto;
  }
  .fallback-title {
    margin: 12px 0 14px;
    font: italic clamp(24px, 4.4cqw, 34px) / 1.08 var(--_display);
    letter-spacing: -0.015em;
  }
  .fallback-reason {
    padding-top: 14px;
    border-top: 1px solid var(--_line);
    font: 15px/1.5 var(--_display);
  }
  .fallback-detail {
    margin-top: 12px;
    color: var(--_soft);
    font:
      11px/1.4 ui-monospace,
      monospace;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .frame .fallback .remedy {
    width: auto;
    min-height: var(--_target);
    margin-top: 18px;
    padding: 0 22px;
    border: 0;
    border-radius: 22px;
    background: var(--_ink);
    color: var(--_backdrop);
    font: 600 13px/1.2 var(--_ui);
    letter-spacing: 0;
    text-transform: none;
  }

  @media (prefers-reduced-motion: reduce) {
    .toast {
      translate: 0;
    }
    .frame .idle-toggle {
      display: none;
    }
  }
  @media (forced-colors: active) {
    .frame {
      --_asked: Canvas;
    }
    .toast {
      border: 1px solid;
    }
  }
`;
