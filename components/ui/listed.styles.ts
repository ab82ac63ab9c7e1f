import { css, type CSSResult } from 'lit';

/**
 * The layout for a `ui` list. The stage fills the frame, and each place takes only the room that its parts need. These
 * rules must come after a toy's own layouts, which they override.
 */
export const listedStyles: CSSResult = css`
  /* The natural height is the bare stage's, plus room for the tall parts. Each toy says how much its own need. */
  .sizer.controls-ui {
    --_room: calc(var(--_words, 0px) + var(--_tools, 0px) + var(--_readouts, 0px) + var(--_settings, 0px));
    max-height: calc(860px - var(--_room));
    padding-top: var(--_room);
  }
  .sizer:is(.ui-heading, .ui-caption) {
    --_words: 120px;
  }

  .frame.controls-ui {
    --_least-height: 180;
    --_edge: var(--_gutter);
    grid-template:
      'masthead status' auto 'free free' minmax(24%, 1fr) 'foot foot' auto 'side side' minmax(0, auto)
      / minmax(0, 1fr) auto;

    .free {
      grid-area: free;
    }
    .masthead {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: calc(var(--_heading) * 0.16);
      align-content: start;
      width: auto;
      padding: var(--_edge) var(--_edge) 6px;
    }
    .heading,
    .caption,
    .hint {
      display: block;
      min-height: 0;
      margin: 0;
      text-align: inherit;
    }
    .status {
      display: flex;
      grid-area: status;
      margin: var(--_edge) 0 0;
      margin-inline-end: var(--_edge);
    }
    /* Long words go under the status, and not beside it. */
    &.banner.ui-status .masthead {
      grid-column-end: status;
      margin-top: 34px;
    }
    .foot,
    .bar,
    .ends {
      position: relative;
      display: flex;
      flex-wrap: wrap;
      gap: 6px;
      align-items: center;
      justify-content: center;
    }
    .foot {
      grid-area: foot;
      min-width: 0;
      gap: 10px 36px;
      padding: 4px var(--_edge) 16px;
      pointer-events: none;
    }
    .hint {
      text-align: center;
    }
    .bar:enabled button {
      pointer-events: auto;
    }
    .side {
      position: relative;
      grid-area: side;
      justify-self: center;
      width: min(100% - 16px, 844px);
      margin-bottom: 8px;
      overflow: auto;
      border: 1px solid var(--_line);
      background: var(--_paper);
    }

    &.cramped {
      --_edge: 12px;
      --_heading: clamp(24px, 5cqw, 44px);
      --_heading-height: 1.3em;
      --_caption: 13px;

      .caption {
        max-height: 3.2em;
      }
      .foot {
        row-gap: 6px;
        padding-bottom: 8px;
      }
    }
    &.cramped.ui-settings:not(.sheet-open) .side {
      display: none;
    }

    /* The sheet takes the room of the words, and opens above the button that closes it. */
    @container (max-width: 859px) {
      &.sheet-open {
        grid-template: 'free' minmax(24%, 1fr) 'side' minmax(0, auto) 'foot' auto / minmax(0, 1fr);

        .masthead,
        .status,
        .foot > :not(.bar) {
          display: none;
        }
      }
    }
    @container (min-width: 860px) {
      --_edge: clamp(24px, 2.6cqw, 48px);

      &.ui-settings {
        grid-template:
          'masthead status side' auto 'free free side' minmax(0, 1fr) 'foot foot side' auto / minmax(0, 1fr)
          auto auto;

        .side {
          align-self: start;
          width: 300px;
          max-height: calc(100% - 2 * var(--_edge));
          margin: var(--_edge) 0 0;
          margin-inline-end: var(--_edge);
        }
      }
    }
  }
`;
