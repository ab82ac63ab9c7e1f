import { css, type CSSResult } from 'lit';

/**
 * The study has four layouts: a phone's stack, an article column from 600px, a spread from 860px, and for any width
 * whose height is below --_least-height, a stage with a toolbar that opens the panel as a sheet.
 */
export const layoutStyles: CSSResult = css`
  .frame {
    --_gutter: 20px;
    --_heading: 56px;
    --_caption: 14px;
    --_figure: 19px;
  }
  .masthead,
  .footer,
  .side,
  .toolbar {
    position: relative;
    min-width: 0;
  }

  /* The text lies over the stage, and lets a stroke start through it. Over a greedy stage it takes touches itself, so
     that a finger has somewhere to scroll the page. */
  .masthead,
  .footer {
    pointer-events: none;
  }
  ::slotted(*) {
    pointer-events: auto;
  }
  @media (pointer: coarse) {
    .greedy :is(.masthead, .footer) {
      pointer-events: auto;
    }
  }
  .unavailable .hint {
    visibility: hidden;
  }

  .toolbar {
    display: flex;
    gap: 6px;
    place-self: end center;
    max-width: calc(100% - 16px);
    margin-bottom: 14px;
  }
  .toolbar button {
    padding: 0 clamp(7px, 2.4cqw, 14px);
    white-space: nowrap;
  }
  .toolbar button:not([aria-pressed='true']) {
    background: var(--_paper);
  }
  .controls-full:not(.cramped) .toolbar {
    display: none;
  }
  .frame.controls-minimal {
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .controls-minimal .free {
    grid-area: 1 / 1;
  }
  .controls-minimal .toolbar {
    grid-area: 2 / 1;
  }
  .frame.controls-none {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .sizer.controls-full {
    height: calc(730px + clamp(240px, 82cqw, 380px));
  }
  .frame.controls-full {
    --_least-height: 940;
    grid-template: 'masthead' auto 'free' minmax(0, 1fr) 'footer' auto 'side' auto / minmax(0, 1fr);
  }
  .controls-full .stage {
    grid-row: masthead / footer;
  }
  .controls-full .free {
    grid-area: free;
  }
  .status {
    grid-area: masthead;
    margin: 16px var(--_gutter) 0;
    z-index: 1;
  }
  .masthead {
    grid-area: masthead;
    padding: 23px var(--_gutter) 0;
  }
  .kicker {
    max-width: calc(100% - 140px);
    font-size: 9.5px;
    letter-spacing: 0.12em;
  }
  .unavailable .kicker {
    visibility: hidden;
  }
  .heading {
    margin-top: 18px;
  }
  .caption {
    margin-top: 18px;
  }
  .footer {
    grid-area: footer;
    display: grid;
    gap: 12px;
    padding: 0 var(--_gutter) 16px;
  }
  .hint {
    display: flex;
    align-items: end;
    min-height: 2.6em;
  }
  .side {
    grid-area: side;
    border-top: 1px solid var(--_line);
    background: var(--_paper);
  }
  .panel {
    display: grid;
    gap: 14px;
    padding: 18px var(--_gutter) 6px;
  }
  .group {
    display: grid;
    gap: 12px;
    align-content: start;
    min-width: 0;
  }
  .tool .label {
    margin-bottom: 8px;
  }
  .feel {
    grid-template-columns: 1fr 1fr;
    column-gap: 22px;
  }
  .feel .label {
    letter-spacing: 0.06em;
    white-space: nowrap;
  }
  .actions {
    grid-template-columns: 2fr 1fr 1fr;
    gap: 4px 6px;
  }
  .checks {
    display: flex;
    grid-column: 1 / -1;
    gap: 0 22px;
    white-space: nowrap;
  }
  .notes {
    margin: 0 var(--_gutter);
    border-top: 1px solid var(--_line);
  }
  /* Open notes take the panel's place, so that they cover neither the jelly nor a control that could have the focus. */
  .frame:not(.cramped) .side:has([open]) .panel {
    visibility: hidden;
  }
  .prose {
    position: absolute;
    inset: 0 0 45px;
    padding: 18px var(--_gutter);
  }

  @container (max-width: 359px) {
    .frame {
      --_gutter: 14px;
      --_figure: 16px;
    }
    .feel {
      column-gap: 14px;
    }
    .feel .label,
    .readouts .label {
      font-size: 9px;
      letter-spacing: 0.05em;
    }
    .toolbar .icon {
      display: none;
    }
    .kicker {
      letter-spacing: 0.02em;
      font-size: 9px;
      max-width: calc(100% - 120px);
    }
    .status {
      padding: 0 8px;
      font-size: 9px;
      letter-spacing: 0.05em;
    }
  }

  @container (min-width: 600px) {
    .sizer.controls-full {
      height: calc(480px + 54cqw);
    }
    .frame {
      --_gutter: 28px;
      --_heading: 68px;
      --_caption: 15px;
      --_figure: 20px;
    }
    .frame.controls-full {
      --_least-height: 720;
    }
    .status {
      margin-top: 22px;
    }
    .masthead {
      display: grid;
      grid-template-columns: 1fr auto;
      align-items: end;
      padding-top: 29px;
    }
    .unavailable .kicker {
      visibility: inherit;
    }
    .kicker {
      grid-column: 1 / -1;
      font-size: 10.5px;
      letter-spacing: 0.15em;
    }
    .caption {
      text-align: right;
    }
    .footer {
      grid-template-columns: 1fr 350px;
      gap: 32px;
      align-items: start;
    }
    .hint {
      align-items: start;
      padding-top: 10px;
      border-top: 1px solid var(--_line);
    }
    .panel {
      grid-template-columns: minmax(206px, 1.2fr) minmax(140px, 1fr) minmax(170px, 1fr);
      gap: clamp(14px, 12cqw - 58px, 30px);
      padding-bottom: 8px;
    }
    .feel {
      grid-template-columns: 1fr;
      gap: 22px;
    }
    .actions {
      grid-template-columns: 1fr 1fr;
      gap: 6px;
    }
    .actions .primary {
      grid-column: 1 / -1;
    }
    .checks {
      justify-content: space-between;
      gap: 0 8px;
      font-size: 12px;
    }
    .check {
      gap: 6px;
    }
  }

  @container (min-width: 860px) {
    .sizer.controls-full {
      height: clamp(660px, 58cqw, 840px);
    }
    .frame.controls-full {
      --_least-height: 580;
    }
    .frame.controls-full:not(.cramped) {
      --_gutter: clamp(24px, 2.6cqw, 52px);
      --_heading: clamp(72px, 8.6cqw, 148px);
      --_caption: clamp(15px, 1.22cqw, 18px);
      --_figure: 24px;
      grid-template: 'masthead side' minmax(0, 1fr) 'footer side' auto / minmax(0, 1fr) 272px;
      padding: var(--_gutter);
      box-sizing: border-box;

      .stage {
        grid-area: 1 / 1 / -1 / -1;
        margin: calc(-1 * var(--_gutter));
      }
      .free {
        grid-area: masthead;
        margin: calc(var(--_heading) * 0.9) 12px 0 calc(var(--_caption) * 14);
      }
      &.unavailable .free {
        margin-left: max(var(--_heading) * 2.6, var(--_caption) * 16);
      }
      .status {
        grid-area: side;
        margin: 0;
      }
      .masthead {
        display: block;
        place-self: start;
        padding: 7px 0 0;
        pointer-events: none;
      }
      .kicker {
        max-width: none;
      }
      .heading {
        margin-top: 0.2em;
      }
      .caption {
        margin-top: calc(var(--_heading) * 0.3);
        text-align: left;
      }
      .footer {
        grid-template-columns: 1fr;
        gap: 14px;
        width: 440px;
        padding: 0;
        pointer-events: none;
      }
      .hint {
        align-items: end;
        min-height: 0;
        padding: 0;
        border: 0;
        width: 520px;
      }
      .side {
        display: flex;
        flex-direction: column;
        gap: 10px;
        justify-content: space-between;
        min-height: 0;
        margin-top: 44px;
        border: 0;
        background: none;
        pointer-events: none;
      }
      .side > * {
        border: 1px solid var(--_line);
        background: color-mix(in srgb, var(--_paper) 78%, transparent);
        pointer-events: auto;
      }
      .panel {
        grid-template-columns: 1fr;
        gap: 0;
        min-height: 0;
        padding: 0;
        overflow: auto;
      }
      .group {
        gap: 14px;
        padding: 16px 18px;
      }
      .group + .group {
        border-top: 1px solid var(--_line);
      }
      .choices,
      .actions {
        padding-bottom: 8px;
      }
      .actions {
        gap: 6px;
      }
      .feel {
        gap: 20px;
      }
      .variety .label {
        margin-bottom: 5px;
      }
      .checks {
        display: grid;
        grid-template-columns: 1fr 1fr;
        grid-template-columns: subgrid;
        gap: 6px;
        font-size: 13px;
      }
      .notes {
        margin: 0;
      }
      .notes summary {
        padding: 0 18px;
      }
      .prose {
        padding: 18px;
        border: 1px solid var(--_line);
        background: var(--_paper);
      }
      @media (pointer: fine) {
        --_target: 36px;
      }
    }
  }

  /* On the page's own background the panel is a solid card, and not a strip. Its words stay in line with the rest. */
  .frame {
    --_card-gutter: calc(var(--_gutter) - 9px);
  }
  @container (max-width: 859px) {
    .transparent.controls-full:not(.cramped) .side {
      --_gutter: var(--_card-gutter);
      margin: 0 8px 8px;
      border: 1px solid var(--_line);
    }
  }
  .frame.transparent.controls-full:not(.cramped) .side > * {
    background: var(--_paper);
  }

  /* A greedy stage cannot be swiped away to reach the panel, so on a phone the tools lie on the table. */
  @media (pointer: coarse) {
    @container (max-width: 859px) {
      .frame.greedy.controls-full:not(.cramped) {
        .toolbar {
          display: flex;
          grid-area: free;
          margin-bottom: 8px;
        }
        .free {
          margin-bottom: 44px;
        }
        .toolbar [aria-expanded] {
          display: none;
        }
      }
    }
  }

  .frame.controls-full.cramped {
    --_heading: clamp(28px, 6cqw, 64px);
    grid-template: 'masthead' auto 'free' minmax(0, 1fr) 'hint' auto 'footer' auto / minmax(0, 1fr);

    .masthead {
      display: block;
      pointer-events: none;
    }
    .heading {
      margin-top: 10px;
    }
    .free {
      grid-row: masthead / free;
      margin-top: 48px;
    }
    .caption,
    .readouts {
      display: none;
    }
    .footer {
      display: block;
      grid-area: hint;
      padding-bottom: 6px;
      pointer-events: none;
    }
    .hint {
      display: block;
      min-height: 0;
      padding: 0;
      border: 0;
      font-size: 14px;
      text-align: center;
    }
    .toolbar {
      grid-area: footer;
    }
    &.unavailable .free {
      margin-bottom: 8px;
    }
    .side {
      --_gutter: 16px;
      display: none;
      grid-area: side;
      min-height: 0;
      margin: 0 8px 8px;
      overflow: auto;
      border: 1px solid var(--_line);
    }
    .panel,
    .feel {
      grid-template-columns: minmax(0, 1fr);
      gap: 14px;
    }
    .tool {
      display: none;
    }
    .prose {
      position: static;
      padding: 4px 0 20px;
    }

    /* The sheet takes its own share of the room, and the camera frames the jelly in what is left. */
    &.sheet-open {
      grid-template: 'masthead' 0 'free' minmax(0, 1fr) 'side' minmax(0, 1fr) 'footer' auto / minmax(0, 1fr);

      .side {
        display: block;
      }
      .masthead,
      .footer,
      .status {
        display: none;
      }
      .free {
        margin-top: 0;
      }
      @container (min-width: 600px) {
        grid-template: 'masthead side' 0 'free side' minmax(0, 1fr) 'footer side' auto / minmax(0, 1fr) 280px;

        .stage {
          grid-row: 1 / -1;
        }
        .side {
          align-self: start;
          max-height: calc(100% - 16px);
          margin: 8px;
        }
      }
    }
  }
`;
