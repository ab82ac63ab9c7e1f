import { css, type CSSResult } from 'lit';

/** The fields of a custom jelly, and the alert for a bad source. */
export const customStyles: CSSResult = css`
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr) var(--_target) var(--_target);
    gap: 4px;
    margin-bottom: 6px;
  }
  label[for='words'] {
    display: block;
    margin-bottom: 2px;
  }
  .fields > * {
    width: 100%;
    height: var(--_target);
    margin: 0;
    border: 1px solid var(--_line);
    border-radius: 2px;
    background: none;
    color: inherit;
  }
  /* A phone zooms in on a text field whose font is smaller than 16px. */
  #words {
    padding: 0 10px;
    font: 16px var(--_display);
  }
  #words::placeholder {
    color: var(--_soft);
    font-style: italic;
    opacity: 1;
  }
  [type='color'] {
    padding: calc(var(--_target) / 2 - 11px);
    appearance: none;
    cursor: pointer;
  }
  ::-webkit-color-swatch-wrapper {
    padding: 0;
  }
  ::-webkit-color-swatch {
    border: 1px solid var(--_line);
    border-radius: 50%;
  }
  ::-moz-color-swatch {
    border: 1px solid var(--_line);
    border-radius: 50%;
  }
  .upload {
    position: relative;
    display: grid;
    place-items: center;
  }
  .upload input {
    position: absolute;
    inset: -1px;
    width: auto;
    opacity: 0;
    font-size: 0;
    cursor: pointer;
  }
  .upload:has(:focus-visible) {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }
  @supports not selector(:has(*)) {
    .upload:focus-within {
      outline: 2px solid var(--_accent);
      outline-offset: 2px;
    }
  }

  .problem {
    position: absolute;
    inset: auto 12px 8px;
    width: fit-content;
    max-width: min(100% - 24px, 30em);
    margin: auto;
    padding: 8px 16px 9px;
    border: 1px solid var(--_accent);
    background: var(--_paper);
    font: 14px/1.35 var(--_display);
  }
  .refused .status {
    display: none;
  }
  .font-gauge {
    position: absolute;
    top: 0;
    width: max-content;
    font: 700 100px var(--_display);
    visibility: hidden;
  }
  /* Where the property is unset or unusable, the bold is inherited. */
  .font-gauge > * {
    font-weight: var(--jelly-font-weight);
  }
  /* This reports a change of weight. On the gauge itself, a transition would hold back the value that is read. */
  .font-gauge > ::after {
    content: '';
    transition: font-weight 1ms;
  }
  /* CustomController resolves the jelly's colour through the sizer's outline. The last transition reports a change. */
  .sizer {
    transition:
      color 1ms,
      visibility 1ms,
      text-decoration-color 1ms;
  }
  .drop-target::after {
    content: '';
    position: absolute;
    z-index: 3;
    inset: 8px;
    border: 2px dashed var(--_accent);
    pointer-events: none;
  }
`;
