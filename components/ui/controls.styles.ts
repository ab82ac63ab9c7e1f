import { css, type CSSResult } from 'lit';

/** Buttons and their icons. */
export const controlStyles: CSSResult = css`
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  fieldset:disabled > * {
    opacity: 0.45;
    pointer-events: none;
  }

  button {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: center;
    min-width: var(--_target);
    max-width: 100%;
    min-height: var(--_target);
    padding: 0 10px;
    border: 1px solid var(--_line);
    border-radius: 2px;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
    transition:
      background-color 0.15s,
      border-color 0.15s,
      color 0.15s;
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--_ink);
    }
  }

  .icon {
    flex: none;
    width: 19px;
    height: 19px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  @media (forced-colors: active) {
    [aria-pressed='true'] {
      outline: 2px solid Highlight;
      outline-offset: -2px;
    }
  }
`;
