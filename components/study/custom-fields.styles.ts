import { css, type CSSResult } from 'lit';

/** The fields of a custom jelly. */
export const customFieldStyles: CSSResult = css`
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
  .any-colour {
    display: flex;
    gap: 5px;
    align-items: center;
    width: fit-content;
    color: var(--_soft);
    font-size: 12px;
    cursor: pointer;
  }
  .any-colour input {
    width: 22px;
    height: var(--_target);
    margin: 0;
    margin-inline-start: 1px;
    padding-inline: 0;
    border: 0;
    background: none;
  }
  .dyes .swatch {
    background: radial-gradient(circle at 32% 28%, #fff9 0 7%, #fff0 24%) var(--_flesh);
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

  .file-note {
    margin: 0 0 6px;
    color: var(--_soft);
    font: italic 13px/1.3 var(--_display);
  }
  /* The alert lies over the controls below it, so that nothing moves while the reader types. */
  .under-fields {
    position: relative;
    z-index: 2;
  }
  .under-fields .problem {
    inset: 0 0 auto;
    width: auto;
    max-width: none;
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
