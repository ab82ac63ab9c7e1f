import { css, type CSSResult, unsafeCSS } from 'lit';
import { DARK_BACKDROP } from '../../src/toys/cake/constants.ts';

const DARK = unsafeCSS(`rgb(${DARK_BACKDROP.join(' ')})`);

/** How the cake's words and controls look. Where they go is in layout.styles.ts. */
export const lookStyles: CSSResult = css`
  .frame {
    --_own-backdrop: #ecd9c2;
    --_own-accent: #c4184f;
    --_ink: var(--jelly-ink, #2e1c14);
    --_display: var(
      --jelly-font-display,
      ui-rounded,
      'SF Pro Rounded',
      'Arial Rounded MT Bold',
      Nunito,
      'Segoe UI',
      system-ui,
      sans-serif
    );
    --_paper: color-mix(in srgb, white 66%, var(--_backdrop));
    --_soft: color-mix(in srgb, var(--_ink) 80%, var(--_backdrop));
    --_tile: color-mix(in srgb, var(--_ink) 7%, transparent);
  }
  .frame.dark,
  .frame.lights-off:not(.transparent) {
    --_own-accent: #ffab66;
    --_ink: var(--jelly-ink, #f8ecdf);
  }
  /* This brown matches the dark room that the cake's shader draws. A transparent stage has no room to darken. */
  .frame.lights-off:not(.transparent) {
    --_ink: #f8ecdf;
    --_paper: #3d2d24;
    --_soft: #d5c4b4;
    background: ${DARK};
  }
  .lights-off:not(.transparent) .toast {
    color: ${DARK};
  }
  .masthead,
  .hint,
  .card {
    transition:
      color 0.4s,
      background-color 0.4s,
      opacity 0.8s;
  }

  .heading {
    font: 800 var(--_heading) / 0.96 var(--_display);
    --_tracking: -0.035em;
  }
  .caption {
    color: var(--_soft);
    font: 500 var(--_caption) / 1.3 var(--_ui);
  }
  .hint {
    padding: 6px 14px;
    border-radius: 16px;
    background: color-mix(in srgb, var(--_paper) 72%, transparent);
    font: 500 var(--_caption) / 1.3 var(--_ui);
    text-align: center;
    text-wrap: balance;
  }
  .hint.faded {
    opacity: 0;
  }
  .toast,
  .fallback-title {
    font-style: normal;
    font-weight: 700;
  }
  .fallback {
    border-radius: 22px;
  }
  .status {
    border: 0;
    background: color-mix(in srgb, var(--_paper) 72%, transparent);
  }

  .card,
  .bar,
  .side {
    border-radius: 22px;
    background: var(--_paper);
    box-shadow:
      0 1px 2px #2e1c1418,
      0 10px 30px #2e1c1422;
  }
  /* The element's edge would cut a long shadow off, and show as a line on the page. */
  .transparent :is(.card, .bar, .side, .hint) {
    background: var(--_paper);
    box-shadow: 0 1px 5px #2e1c1433;
  }
  .title {
    font: 800 19px/1 var(--_display);
    letter-spacing: -0.02em;
  }
  .label,
  .value {
    --_label: 13px;
    color: var(--_ink);
    font: 600 13px/1.3 var(--_ui);
    letter-spacing: 0;
    text-transform: none;
  }
  .value,
  .end {
    color: var(--_soft);
  }
  .end {
    font: 11.5px/1.2 var(--_ui);
  }
  .status.label {
    font-size: 10px;
    letter-spacing: 0.1em;
  }

  button {
    padding: 0 14px;
    border-color: transparent;
    border-radius: 22px;
    background: var(--_tile);
    font-weight: 600;
  }
  button.round {
    padding: 0;
  }
  .icon {
    width: 21px;
    height: 21px;
    stroke-width: 1.6;
  }
  .tiles button {
    position: relative;
    flex-direction: column;
    gap: 2px;
    padding: 0 3px;
    border-radius: 14px;
    font-size: 11.5px;
  }
  .tiles button,
  .breath {
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  .tiles .icon {
    width: 24px;
    height: 24px;
  }
  kbd {
    position: absolute;
    top: 4px;
    inset-inline-end: 6px;
    font: 600 9.5px/1 var(--_ui);
  }
  .tiles [aria-pressed='true'],
  .breath,
  .opener[aria-expanded='true'] {
    background: var(--_accent);
    color: var(--_paper);
  }
  .pills button {
    gap: 5px;
    padding: 0 8px;
    font-size: 12px;
  }
  .pills [aria-pressed='true'] {
    background: var(--_ink);
    color: var(--_paper);
  }
  .stripes {
    flex: none;
    width: 14px;
    height: 14px;
    border-radius: 50%;
    forced-color-adjust: none;
  }
  .rainbow {
    background: linear-gradient(#8a2be2 25%, #1e8fff 0 42%, #3ec432 0 58%, #ffd400 0 75%, #f0261e 0);
  }
  .pastel {
    background: linear-gradient(#cdb0f5 25%, #a5d3fa 0 42%, #a9e8bf 0 58%, #fbeea0 0 75%, #f9a9bd 0);
  }
  .citrus {
    background: linear-gradient(#f2ea3a 25%, #ffa91c 0 42%, #8fd41f 0 58%, #f7e626 0 75%, #ff6f52 0);
  }

  .track progress {
    top: calc(50% - 3px);
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
  }
  input::-webkit-slider-thumb {
    width: 20px;
    height: 20px;
    border: 3px solid var(--_accent);
  }
  input::-moz-range-thumb {
    width: 14px;
    height: 14px;
    border: 3px solid var(--_accent);
  }
  .check {
    font-weight: 600;
  }
  .check input,
  .check input:checked {
    width: 34px;
    height: 20px;
    border: 1px solid var(--_soft);
    border-radius: 10px;
    background: radial-gradient(circle closest-side, var(--_soft) 66%, transparent 74%) 0 0 / 18px 18px no-repeat;
    box-shadow: none;
    transition:
      background-position 0.18s,
      background-color 0.18s;
  }
  .check input:checked {
    border-color: var(--_accent);
    background: radial-gradient(circle closest-side, var(--_paper) 76%, transparent 84%) 100% 0 / 18px 18px no-repeat
      var(--_accent);
  }

  [dir='rtl'] .check input {
    scale: -1 1;
  }

  /* The button that leaves cinema fades while the user keeps still. On a touch screen it stays faintly visible. */
  .leave {
    background: var(--_paper);
    opacity: 0;
    transition: opacity 0.3s;
  }
  .shows-way-out .leave,
  .leave:hover,
  .leave:focus-visible {
    opacity: 1;
  }
  @media (hover: none) {
    .leave {
      opacity: 0.6;
    }
  }
  .frame.demo {
    cursor: none;
  }
  .demo .stage {
    pointer-events: none;
  }
  .demo :is(.toast, .overlay),
  .frame:is(.demo, .cinema:not(.shows-way-out, .aiming)) .free .keys-hint,
  .demo .idle-toggle,
  :is(.demo, .cinema) .status {
    display: none !important;
  }

  @media (prefers-reduced-motion: reduce) {
    .check input,
    .check input:checked {
      transition: none;
    }
  }
`;
