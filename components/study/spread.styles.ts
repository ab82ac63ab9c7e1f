import { css, type CSSResult } from 'lit';

/** The study from 860px: the words on one side of the jelly, and the panel on the other. */
export const spreadStyles: CSSResult = css`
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
      grid-template: 'masthead side' auto 'free side' minmax(0, 1fr) 'footer side' auto / minmax(0, 1fr) 272px;
      padding: var(--_gutter);
      box-sizing: border-box;

      .stage {
        grid-area: 1 / 1 / -1 / -1;
        margin: calc(-1 * var(--_gutter));
      }
      .free {
        margin-inline-end: 12px;
      }
      .status {
        grid-area: side;
        margin: 0;
      }
      .masthead {
        display: block;
        padding: 0;
        padding-inline-end: 24px;
        pointer-events: none;
      }
      .kicker {
        max-width: none;
      }
      .heading {
        margin-top: calc(0.2em - 7px);
      }
      &.banner {
        --_heading: clamp(56px, 6cqw, 100px);
      }
      /* Short words stand in a corner of the jelly's room, which a round jelly leaves empty. */
      &:not(.banner) {
        --_corner: calc(var(--_heading) * 0.4);
        grid-template: 'masthead free side' minmax(0, 1fr) 'footer footer side' auto / auto minmax(0, 1fr) 272px;

        .masthead {
          place-self: start;
          min-width: calc(var(--_caption) * 14 + var(--_corner));
          padding: 0;
        }
        .kicker {
          width: 0;
          min-width: 100%;
        }
        .heading {
          max-width: 3.7em;
        }
        .caption {
          max-width: 17em;
          margin-top: calc(var(--_heading) * 0.3);
        }
        .free {
          margin-top: calc(var(--_heading) * 0.9);
          margin-inline-start: calc(-1 * var(--_corner));
        }
        &.unavailable .free {
          margin-inline-start: 0;
        }
      }
      .footer {
        grid-template-columns: minmax(0, 440px);
        gap: 14px;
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
        grid-template-columns: minmax(0, 1fr);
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
        gap: 0 6px;
        font-size: 13px;
      }
      .check {
        flex: 1;
        min-width: fit-content;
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
`;
