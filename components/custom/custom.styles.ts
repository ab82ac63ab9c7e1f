import { css, type CSSResult } from 'lit';

/** The alert for a bad source, and the hidden boxes that report a change of font or colour. */
export const customStyles: CSSResult = css`
  .problem {
    position: absolute;
    inset: auto 12px 8px;
    width: fit-content;
    max-width: min(100% - 24px, 30em);
    margin: auto;
    display: flex;
    align-items: center;
    padding-inline-start: 14px;
    border: 1px solid var(--_accent);
    background: var(--_paper);
    font: 14px/1.35 var(--_display);
    pointer-events: auto;
  }
  .problem p {
    flex: 1;
    margin: 8px 0 9px;
    overflow-wrap: anywhere;
  }
  .frame .problem button {
    all: unset;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--_target);
    height: var(--_target);
    cursor: pointer;
  }
  .frame .problem button:focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: -4px;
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
  /* ColoursController resolves the jelly's colour through the sizer's outline. The last transition reports a change. */
  .sizer {
    transition:
      color 1ms,
      visibility 1ms,
      text-decoration-color 1ms;
  }
`;
