import { css, type CSSResult } from 'lit';
import { crampedStyles } from './cramped.styles.ts';
import { spreadStyles } from './spread.styles.ts';

/** The study's layouts: a phone's stack and an article column from 600px here, then the spread and the cramped one. */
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
    justify-content: center;
    place-self: end center;
    max-width: calc(100% - 16px);
    margin-bottom: 14px;
  }
  .toolbar button {
    padding: 0 clamp(7px, 2.4cqw, 14px);
    white-space: nowrap;
  }
  .toolbar > * {
    flex: none;
  }
  .toolbar.crowded {
    flex-wrap: wrap;
  }
  .toolbar.crowded .icon {
    display: none;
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
    padding: 16px var(--_gutter) 0;
  }
  .kicker {
    display: flex;
    align-items: center;
    width: fit-content;
    max-width: calc(100% - var(--_status-width, 0px) - 8px);
    min-height: 28px;
    font-size: 9.5px;
    letter-spacing: 0.12em;
  }
  .unavailable .kicker {
    visibility: hidden;
  }
  .heading {
    --_heading-height: 1.9em;
    margin-top: 9px;
  }
  .caption {
    margin-top: 18px;
  }
  .footer {
    grid-area: footer;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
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
    grid-template-columns: minmax(0, 1fr);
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
  }
  .frame .feel.crowded {
    grid-template-columns: minmax(0, 1fr);
  }
  .actions,
  .checks {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 6px;
  }
  .actions button {
    flex: 1;
    min-width: fit-content;
  }
  .actions .primary {
    flex-grow: 2.5;
  }
  .frame .row button.sound {
    flex: none;
    min-width: var(--_target);
    padding: 0;
    background: var(--_paper);
  }
  .frame .row .sound .icon {
    display: block;
  }
  .checks {
    gap: 0 22px;
    width: 100%;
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
      grid-template-columns: minmax(0, 1fr) fit-content(46%);
      column-gap: 24px;
      align-items: end;
      padding-top: 22px;
    }
    .banner .masthead {
      display: block;
    }
    .unavailable .kicker {
      visibility: inherit;
    }
    .kicker {
      grid-column: 1 / -1;
      font-size: 10.5px;
      letter-spacing: 0.15em;
    }
    .controls-full:not(.banner) .caption {
      min-width: 0;
      max-height: 8.6em;
    }
    @container (max-width: 859px) {
      .controls-full:not(.banner) .caption {
        text-align: right;
      }
      .controls-full[dir='rtl']:not(.banner) .caption {
        text-align: left;
      }
    }
    .footer {
      grid-template-columns: minmax(0, 1fr) 350px;
      gap: 32px;
      align-items: start;
    }
    .hint {
      align-items: start;
      padding-top: 10px;
      border-top: 1px solid var(--_line);
    }
    .panel {
      grid-template-columns: minmax(206px, 1.2fr) minmax(min-content, 1fr) minmax(170px, 1fr);
      gap: clamp(14px, 12cqw - 58px, 30px);
      padding-bottom: 8px;
    }
    .feel {
      grid-template-columns: 1fr;
      gap: 22px;
      min-width: min-content;
    }
    .slider .track {
      min-width: 140px;
    }
    @container (max-width: 859px) {
      .panel.crowded {
        grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);

        .actions {
          grid-column: 1 / -1;
        }
        .primary {
          flex-basis: 0;
        }
      }
    }
    .actions {
      gap: 6px;
    }
    .actions .primary {
      flex-basis: 100%;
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

  ${spreadStyles}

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

  ${crampedStyles}
`;
