import { css, type CSSResult } from 'lit';

/** How the study's words and buttons look. Where they go is in layout.styles.ts. */
export const lookStyles: CSSResult = css`
  .frame.crimson {
    --_own-accent: #b3182b;
  }
  .frame.golden {
    --_own-accent: #875500;
  }
  .frame.rose {
    --_own-accent: #a8305a;
  }
  .frame.navel {
    --_own-accent: #a04400;
  }
  .frame.blood {
    --_own-accent: #8f1626;
  }
  .frame.cara-cara {
    --_own-accent: #ab3527;
  }
  .frame.dark.crimson,
  .frame.dark.blood {
    --_own-accent: #ff7783;
  }
  .frame.dark.navel {
    --_own-accent: #ffa64d;
  }
  .frame.dark.cara-cara {
    --_own-accent: #ff9a85;
  }
  .frame.dark.golden {
    --_own-accent: #f5bd45;
  }
  .frame.dark.rose {
    --_own-accent: #ff9dba;
  }

  button.primary {
    border-color: var(--_accent);
    color: var(--_accent);
    font: italic 15px/1.1 var(--_display);
  }
  @media (hover: hover) {
    button.primary:hover {
      border-color: var(--_accent);
      background: var(--_accent);
      color: var(--_paper);
    }
  }

  .segmented {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }
  .tool .segmented {
    display: flex;
    flex-wrap: wrap;
  }
  .tool button {
    flex: 1;
    min-width: fit-content;
  }
  .segmented button:not(:first-child) {
    margin-inline-start: -1px;
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }
  .segmented button:not(:last-child) {
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }
  .segmented [aria-pressed='true'] {
    border-color: var(--_ink);
    background: var(--_ink);
    color: var(--_paper);
  }
  .segmented :focus-visible {
    z-index: 1;
  }

  .swatches button {
    flex: none;
    gap: 6px;
    justify-content: start;
    padding-inline: 3px 0;
    border: 0;
    color: var(--_soft);
    font-size: 12px;
  }
  .swatches {
    display: flex;
    column-gap: 2px;
    justify-content: space-between;
  }
  .swatches.crowded {
    flex-wrap: wrap;
    justify-content: start;
    column-gap: 14px;
  }
  .swatches [aria-pressed='true'] {
    color: var(--_ink);
  }
  .swatch {
    flex: none;
    width: 18px;
    height: 18px;
    border-radius: 50%;
    outline: 1px solid transparent;
    outline-offset: 2px;
    forced-color-adjust: none;
  }
  [aria-pressed='true'] .swatch {
    outline-color: var(--_ink);
  }

  .swatch {
    background:
      radial-gradient(circle at 32% 28%, #fff9 0 7%, #fff0 24%),
      radial-gradient(circle at 22% 22%, var(--_flesh) 0 64%, #eef0cf 68% 75%, var(--_rind) 79%);
  }
  .swatch.crimson {
    --_flesh: #d8222f;
    --_rind: #2c6a24;
  }
  .swatch.golden {
    --_flesh: #f2ae1c;
    --_rind: #447d22;
  }
  .swatch.rose {
    --_flesh: #f07f9b;
    --_rind: #5c9460;
  }
  .swatch.navel {
    --_flesh: #f58a12;
    --_rind: #ee7a08;
  }
  .swatch.blood {
    --_flesh: #96142a;
    --_rind: #dd5a12;
  }
  .swatch.cara-cara {
    --_flesh: #f2634c;
    --_rind: #f08a1c;
  }

  .heading {
    font: italic 400 var(--_heading) / 0.9 var(--_display);
    --_tracking: -0.035em;
  }
  /* The lines of a large heading interlock. Smaller ones would only collide. */
  .heading .fit {
    line-height: clamp(0.9em, 50px, 1em);
  }
  .heading span,
  .caption span {
    display: block;
  }
  .heading span + span {
    margin-inline-start: 0.52em;
  }
  .caption {
    color: var(--_soft);
    font: var(--_caption) / 1.42 var(--_display);
  }

  .hint {
    font: italic var(--_caption) / 1.3 var(--_display);
  }
  .readouts dl {
    display: grid;
    grid-template-columns: 5fr 6fr 4.5fr auto;
    gap: 10px;
    padding-top: 12px;
    border-top: 1px solid var(--_line);
  }
  .readouts .crowded {
    grid-template-columns: 1fr 1fr;
    row-gap: 6px;
    overflow-wrap: anywhere;
  }
  .readouts dl > * {
    display: grid;
    align-content: space-between;
  }
  .readouts dd {
    margin-top: 3px;
    font: var(--_figure) / 1.15 var(--_display);
    font-variant-numeric: tabular-nums lining-nums;
    white-space: nowrap;
  }
  /* Room for the longest figure, so that the row keeps its layout while the jelly moves. */
  .readouts dd::after {
    content: attr(data-spare);
    display: inline-block;
    visibility: hidden;
  }
  .readouts small {
    color: var(--_soft);
    font: italic 12.5px var(--_display);
  }
  .footnote {
    margin-top: 8px;
    color: var(--_soft);
    font-size: 10.5px;
  }

  .notes summary {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    min-height: 44px;
    font: italic 15px/1.2 var(--_display);
    cursor: pointer;
    list-style: none;
  }
  .notes summary::-webkit-details-marker {
    display: none;
  }
  .notes summary::after {
    content: '+';
    content: '+' / '';
    font: 300 20px/1 var(--_ui);
  }
  .notes[open] summary::after {
    content: '\\2212';
    content: '\\2212' / '';
  }
  .prose {
    overflow: auto;
    font: 14px/1.5 var(--_display);
  }
  .prose .label {
    margin-bottom: 5px;
    color: var(--_accent);
  }
  .prose .label:not(:first-child) {
    margin-top: 16px;
  }
`;
