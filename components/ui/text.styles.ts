import { css, type CSSResult } from 'lit';

/** Text of any length and in any script. FitController sets the classes that it responds to. */
export const textStyles: CSSResult = css`
  p,
  dt,
  label,
  summary,
  button,
  .fit,
  .fit::slotted(*) {
    unicode-bidi: plaintext;
  }
  .label {
    font: 500 10.5px/1.3 var(--_ui);
    letter-spacing: 0.15em;
    text-transform: uppercase;
    color: var(--_soft);
  }

  .masthead {
    text-align: left;
  }
  [dir='rtl'] .masthead {
    text-align: right;
  }

  /* A word that is too long widens this box past its parent, which is how it is found. */
  .fit {
    display: block;
    min-width: min-content;
  }
  .fit,
  .heading slot {
    letter-spacing: var(--_tracking, normal);
  }
  .heading ::slotted(*),
  .caption ::slotted(*) {
    margin: 0;
    font: inherit;
  }
  .masthead .heading {
    max-height: var(--_heading-height, 2em);
  }
  .heading .fit,
  .heading ::slotted(*),
  .toast {
    text-wrap: balance;
  }
  .overlong .fit {
    overflow-wrap: anywhere;
  }
  .frame:not(.cramped) .masthead .overlong {
    max-height: none;
  }
  .cramped .masthead .overlong {
    overflow: auto;
    pointer-events: auto;
  }

  /* These scripts have no italics, and spacing would break Arabic's joins. Their letters also need taller lines. */
  .upright,
  .frame:is([lang|='ja'], [lang|='zh'], [lang|='ar']) :not(.font-gauge, .font-gauge *) {
    font-style: normal !important;
    letter-spacing: 0 !important;
    line-break: strict;
  }
  .heading .fit.upright,
  .word .upright {
    line-height: 1.2;
  }
  .caption .upright {
    line-height: 1.55;
  }
  .frame[lang|='ja'] {
    word-break: auto-phrase;
  }
  /* A short Chinese text breaks at its punctuation, if it can. */
  .frame[lang|='zh'] :is(.caption, [part='hint'], .toast) {
    word-break: keep-all;
    overflow-wrap: anywhere;
  }
  .frame:is([lang|='ja'], [lang|='zh'], [lang|='ar']) .label:not(.status) {
    font-size: max(12px, var(--_label, 0px));
  }
`;
