import { css, type CSSResult } from 'lit';

/** How the press's words and controls look. Where they go is in layout.styles.ts. */
export const lookStyles: CSSResult = css`
  .frame {
    --_own-backdrop: #e9e0cf;
    --_own-accent: #c8171d;
    --_poster: var(
      --jelly-font-display,
      Anton,
      'Avenir Next Condensed',
      Impact,
      'Roboto Condensed',
      sans-serif-condensed,
      'Arial Narrow',
      'Liberation Sans Narrow',
      sans-serif
    );
  }
  .frame.dark {
    --_own-accent: #ff6b66;
  }

  /* A narrow face makes a word tall, which gives the platen more to squash. */
  .frame .font-gauge {
    font-family: var(--_poster);
  }

  .heading {
    font: 800 condensed var(--_heading) / 0.95 var(--_poster);
    font-synthesis: none;
    --_tracking: -0.01em;
    text-transform: uppercase;
  }
  .hazard {
    --_stripes: repeating-linear-gradient(-45deg, #f4bb00 0 0.11em, #1b1815 0.115em 0.2em, #f4bb00 0.205em);
    background: var(--_stripes);
    background-clip: text;
    color: transparent;
    -webkit-text-stroke: max(1px, 0.018em) var(--_ink);
  }
  .frame:not(.live, .unavailable) .hazard {
    background: none;
    color: #f4bb00;
  }
  .dark .hazard {
    -webkit-text-stroke-color: #f4bb00;
  }
  /* The poster faces have only Latin letters. Stripes would hide the finer strokes of others, so they underline. */
  .heading .upright {
    font-family: var(--jelly-font-display, system-ui, sans-serif);
    font-stretch: normal;
    font-synthesis: weight;
  }
  .frame .heading .upright .hazard {
    display: inline-block;
    padding-bottom: 0.14em;
    background: var(--_stripes) 0 100% / 100% 0.14em no-repeat;
    color: inherit;
    -webkit-text-stroke: 0;
  }
  .caption {
    color: var(--_soft);
    font: italic var(--_caption) / 1.3 var(--_display);
  }

  button {
    gap: 6px;
    padding: 0 14px;
    border-radius: 22px;
    background: var(--_paper);
    white-space: nowrap;
  }
  .chips [aria-pressed='true'] {
    border-color: var(--_ink);
    background: var(--_ink);
    color: var(--_paper);
  }
  /* The page's own word may be long, and it is on the bed to be read. */
  .chips [value='custom'] span {
    max-width: 9em;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .fruit-icon {
    flex: none;
    width: 24px;
    height: 24px;
  }

  .commentary p {
    font: italic var(--_remark) / 1.2 var(--_display);
    text-wrap: balance;
  }
  .encore button {
    position: relative;
    min-height: 32px;
    padding: 0 11px;
    border-color: var(--_ink);
    font-size: 12px;
  }
  .encore button::after {
    content: '';
    position: absolute;
    inset: -7px 0;
  }

  .readouts b {
    display: block;
    font: 700 condensed calc(var(--_dial) * 0.42) / 1 var(--_poster);
    font-variant-numeric: tabular-nums;
  }
  .readouts.strained b {
    color: var(--_accent);
  }
  .gauge {
    display: block;
    width: 100%;
    overflow: visible;
    fill: none;
    stroke: var(--_line);
    stroke-width: 4.5;
  }
  .gauge text {
    fill: var(--_soft);
    stroke: none;
    font-size: 7.5px;
    text-anchor: middle;
  }
  .tick {
    stroke: var(--_soft);
    stroke-width: 0.7;
  }
  .red-zone {
    stroke: var(--_accent);
    opacity: 0.55;
  }
  .reading {
    stroke: var(--_ink);
    transition:
      stroke-dashoffset 0.13s linear,
      stroke 0.2s;
  }
  .strained .reading {
    stroke: var(--_accent);
  }

  button.hold {
    position: absolute;
    inset: 16%;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background:
      radial-gradient(ellipse 46% 24% at 50% 17%, #fff6, #fff0),
      radial-gradient(circle at 50% 38%, #e0262a, #c0141a 62%, #8d0b10);
    box-shadow:
      0 4px 0 #6b070b,
      0 8px 10px #0005;
    color: #fff;
    font: 700 calc(var(--_dial) * 0.135) / 1 var(--_ui);
    --_tracking: min(0.08em, 0.3em - 2.2px);
    --_least-font: 7;
    white-space: normal;
    translate: 0 -2px;
    transition:
      translate 0.07s,
      box-shadow 0.07s;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  /* The box that the round button has for its words. */
  .hold > span {
    width: 84%;
    max-height: 54%;
  }
  .hold > .overlong {
    overflow: hidden;
  }
  /* The button is dull until it works. Gradients and soft shadows also hold up a cold GPU, and so the first picture. */
  .frame:not(.live) button.hold {
    background: #a5393b;
    box-shadow: none;
  }
  button.hold.down {
    box-shadow:
      0 1px 0 #6b070b,
      0 2px 3px #0005,
      inset 0 3px 8px #0004;
    translate: 0 1px;
  }
  .hold:focus-visible {
    outline-color: var(--_ink);
  }

  .verdict {
    opacity: 0;
    pointer-events: none;
    transition: opacity 0.3s;
  }
  .verdict.shown {
    opacity: 1;
    transition-duration: 0.08s;
  }
  /* Long words may reach below the masthead's rule. */
  .controls-full:not(.transparent) .verdict {
    background: var(--_backdrop);
  }
  .masthead {
    transition: opacity 0.3s 0.25s;
  }
  .masthead.replaced {
    opacity: 0;
    transition: none;
  }
  /* With no masthead to replace, it is a paper label on the machine. It waits a moment, so as not to hide the burst. */
  .frame:not(.controls-full) .verdict {
    --_verdict: clamp(26px, 6cqw, 56px);
    padding: 4px 18px 8px;
    border: 1px solid var(--_ink);
    background: var(--_paper);
    text-align: center;
    transition-delay: 0.3s;
  }
  .word {
    font: italic 700 var(--_verdict) / 1.05 var(--_display);
    --_tracking: -0.03em;
    max-height: 3.2em;
    animation: land 0.28s cubic-bezier(0.2, 1.6, 0.4, 1);
  }
  .word.long {
    font-size: calc(var(--_verdict) * 0.72);
    text-wrap: balance;
  }
  .controls-full .word {
    max-height: 1.15em;
    transform-origin: bottom;
    font-size: var(--_verdict);
  }
  .verdict .word.overlong {
    max-height: none;
  }
  .stat {
    margin-top: 2px;
    font: var(--_caption) / 1.3 var(--_display);
  }
  /* The page may be a photograph. The dial gets a face. */
  .transparent .dial {
    border-radius: 50%;
    background: var(--_paper);
  }
  .transparent .gauge {
    scale: 0.94;
  }
  .transparent .gauge text {
    display: none;
  }
  button.recall {
    padding: 0;
  }
  @keyframes land {
    from {
      scale: 1.35 0.55;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .word {
      animation: none;
    }
    .reading,
    button.hold {
      transition: none;
    }
  }
  @media (forced-colors: active) {
    .hazard {
      background: none;
      color: inherit;
    }
    button.hold {
      border: 2px solid;
    }
  }
`;
