import { css, type CSSResult } from 'lit';

/** The templates of controls.ts. */
export const controlStyles: CSSResult = css`
  fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
  fieldset:disabled > * { opacity: 0.45; pointer-events: none; }

  button {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: center;
    min-width: var(--_target);
    min-height: var(--_target);
    padding: 0 10px;
    border: 1px solid var(--_line);
    border-radius: 2px;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
    transition: background-color 0.15s, border-color 0.15s, color 0.15s;
  }
  button.primary { border-color: var(--_accent); color: var(--_accent); font: italic 15px/1.1 var(--_display); }
  @media (hover: hover) {
    button:hover { border-color: var(--_ink); }
    button.primary:hover { border-color: var(--_accent); background: var(--_accent); color: var(--_paper); }
  }

  .icon { flex: none; width: 19px; height: 19px; fill: none; stroke: currentColor; stroke-width: 1.3; stroke-linecap: round; stroke-linejoin: round; }

  .segmented, .swatches { display: grid; grid-auto-columns: 1fr; grid-auto-flow: column; }
  .segmented button:not(:first-child) { margin-left: -1px; border-top-left-radius: 0; border-bottom-left-radius: 0; }
  .segmented button:not(:last-child) { border-top-right-radius: 0; border-bottom-right-radius: 0; }
  .segmented [aria-pressed='true'] { border-color: var(--_ink); background: var(--_ink); color: var(--_paper); }
  .segmented :focus-visible { z-index: 1; }

  .swatches button { gap: 6px; justify-content: start; padding: 0 0 0 3px; border: 0; color: var(--_soft); font-size: 12px; }
  .swatches { grid-auto-columns: auto; justify-content: space-between; }
  .swatches [aria-pressed='true'] { color: var(--_ink); }
  .swatch { flex: none; width: 18px; height: 18px; border-radius: 50%; outline: 1px solid transparent; outline-offset: 2px; forced-color-adjust: none; }
  [aria-pressed='true'] .swatch { outline-color: var(--_ink); }

  .slider { display: grid; grid-template-columns: 1fr auto; align-items: baseline; }
  .value { font: italic 14px/1 var(--_display); font-variant-numeric: tabular-nums lining-nums; text-align: right; }
  .end { color: var(--_soft); font: italic 12.5px/1.2 var(--_display); }
  .end:last-child { text-align: right; }
  .track { position: relative; grid-column: 1 / -1; height: var(--_target); margin: calc(13px - var(--_target) / 2) 0; }
  .track progress { position: absolute; top: calc(50% - 1px); width: 100%; height: 2px; border: 0; background: var(--_line); appearance: none; }
  progress::-webkit-progress-bar { background: none; }
  progress::-webkit-progress-value { background: var(--_accent); }
  progress::-moz-progress-bar { background: var(--_accent); }
  .track input { position: absolute; width: 100%; height: 100%; margin: 0; background: none; appearance: none; cursor: pointer; touch-action: pan-y; }
  .track input:focus-visible { outline: none; }
  input::-webkit-slider-thumb { width: 15px; height: 15px; border: 1px solid var(--_ink); border-radius: 50%; background: var(--_paper); appearance: none; }
  input::-moz-range-thumb { width: 13px; height: 13px; border: 1px solid var(--_ink); border-radius: 50%; background: var(--_paper); }
  input:focus-visible::-webkit-slider-thumb { outline: 2px solid var(--_accent); outline-offset: 2px; }
  input:focus-visible::-moz-range-thumb { outline: 2px solid var(--_accent); outline-offset: 2px; }

  .check { display: flex; gap: 8px; align-items: center; min-height: var(--_target); cursor: pointer; }
  .check input { flex: none; width: 15px; height: 15px; margin: 0; border: 1px solid var(--_soft); border-radius: 2px; appearance: none; cursor: inherit; }
  .check input:checked { border-color: var(--_ink); background: var(--_accent); box-shadow: inset 0 0 0 2.5px var(--_paper); }

  @media (forced-colors: active) {
    .check input, .track input { appearance: auto; }
    [aria-pressed='true'] { outline: 2px solid Highlight; outline-offset: -2px; }
  }
`;
