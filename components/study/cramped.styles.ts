import { css, type CSSResult } from 'lit';

/** The study when it is short of height: a stage with a toolbar, which opens the panel as a sheet. */
export const crampedStyles: CSSResult = css`
  .frame.controls-full.cramped {
    --_heading: clamp(28px, 5cqw, 44px);
    grid-template: 'masthead' auto 'free' minmax(0, 1fr) 'hint' auto 'footer' auto / minmax(0, 1fr);

    .masthead {
      display: block;
      pointer-events: none;
    }
    .heading {
      --_heading-height: 1.3em;
      margin-top: 2px;
      padding-bottom: 0.15em;
    }
    /* A landscape has no height to spare, so the heading stands beside the jelly. */
    &.landscape:not(.banner, .sheet-open) {
      --_heading: min(6cqw, 64px);

      .masthead,
      .free {
        grid-row: masthead / free;
      }
      .heading {
        --_heading-height: 2.9em;
        width: calc(var(--_beside) - var(--_gutter) - 8px);
      }
      .free {
        margin-top: 48px;
        margin-inline: var(--_beside) var(--_opposite);
      }
    }
    &:is(.banner, :not(.landscape)) .heading span {
      display: inline;
      margin: 0;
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
