import { css, type CSSResult } from 'lit';

/** The slider and the checkbox of controls.ts. */
export const fieldStyles: CSSResult = css`
  .slider {
    display: grid;
    grid-template-columns: 1fr auto;
    column-gap: 6px;
    align-content: end;
    align-items: last baseline;
  }
  /* The label and the figure share a line, but not the columns of the words at the ends. */
  .slider .label {
    grid-area: 1 / 1 / 2 / -1;
    min-width: min-content;
    padding-inline-end: 24px;
  }
  .value,
  .end:last-child {
    justify-self: end;
  }
  .end:not(:last-child) {
    justify-self: start;
  }
  .value {
    grid-area: 1 / 2;
    font: italic 14px/1 var(--_display);
    font-variant-numeric: tabular-nums lining-nums;
  }
  .end {
    color: var(--_soft);
    font: italic 12.5px/1.2 var(--_display);
  }
  .track {
    position: relative;
    grid-column: 1 / -1;
    height: var(--_target);
    margin: calc(13px - var(--_target) / 2) 0;
  }
  .track progress {
    position: absolute;
    top: calc(50% - 1px);
    width: 100%;
    height: 2px;
    border: 0;
    background: var(--_line);
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--_accent);
  }
  progress::-moz-progress-bar {
    background: var(--_accent);
  }
  .track input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    background: none;
    appearance: none;
    cursor: pointer;
    touch-action: pan-y;
  }
  .track input:focus-visible {
    outline: none;
  }
  input::-webkit-slider-thumb {
    width: 15px;
    height: 15px;
    border: 1px solid var(--_ink);
    border-radius: 50%;
    background: var(--_paper);
    appearance: none;
  }
  input::-moz-range-thumb {
    width: 13px;
    height: 13px;
    border: 1px solid var(--_ink);
    border-radius: 50%;
    background: var(--_paper);
  }
  input:focus-visible::-webkit-slider-thumb {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }
  input:focus-visible::-moz-range-thumb {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }

  .check {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: var(--_target);
    cursor: pointer;
  }
  .check input {
    flex: none;
    width: 15px;
    height: 15px;
    margin: 0;
    border: 1px solid var(--_soft);
    border-radius: 2px;
    appearance: none;
    cursor: inherit;
  }
  .check input:checked {
    border-color: var(--_ink);
    background: var(--_accent);
    box-shadow: inset 0 0 0 2.5px var(--_paper);
  }

  @media (forced-colors: active) {
    .check input,
    .track input {
      appearance: auto;
    }
  }
`;
