import { css, type CSSResult } from 'lit';

/**
 * The stage fills the frame. Below 860px, or when short of height, the toolbox is a bottom sheet that shows only its
 * tools until it is opened.
 */
export const layoutStyles: CSSResult = css`
  .frame {
    --_gutter: 14px;
    --_heading: clamp(24px, 8.4cqw, 46px);
    --_caption: 13.5px;
    grid-template: 'masthead' auto 'free' minmax(0, 1fr) 'hint' auto 'card' auto / minmax(0, 1fr);
  }
  .sizer {
    height: clamp(280px, 82cqw, 720px);
  }
  .sizer.controls-full {
    height: calc(210px + clamp(270px, 88cqw, 470px));
  }
  .masthead,
  .hint,
  .card,
  .leave {
    position: relative;
    min-width: 0;
  }
  .masthead,
  .hint {
    pointer-events: none;
  }
  ::slotted(*) {
    pointer-events: auto;
  }
  .free {
    grid-area: free;
  }

  .masthead {
    grid-area: masthead;
    padding: calc(var(--_gutter) + 4px) calc(var(--_gutter) + 4px) 0;
  }
  .caption {
    margin-top: 6px;
  }
  .status {
    grid-area: free;
    min-height: 24px;
    margin: 8px var(--_gutter);
  }
  .hint {
    grid-area: hint;
    justify-self: center;
    margin: 0 8px 8px;
  }
  .leave {
    grid-area: free;
    place-self: start end;
    margin: var(--_gutter);
  }

  .card {
    display: grid;
    grid-area: card;
    gap: 6px;
    align-items: center;
    justify-self: center;
    width: min(100% - 16px, 620px);
    margin-bottom: 8px;
    padding: 8px;
  }
  .tiles {
    display: grid;
    grid-auto-columns: minmax(min-content, 1fr);
    grid-auto-flow: column;
    gap: 6px;
  }
  .tiles button {
    max-width: none;
    min-height: 52px;
  }
  .tiles.crowded {
    grid-template-columns: 1fr 1fr;
    grid-auto-flow: row;
    overflow-wrap: anywhere;
  }
  .toolbox {
    grid-template-columns: minmax(0, 1fr) auto;
  }
  .title,
  .settings {
    display: none;
  }
  .settings {
    grid-column: 1 / -1;
    grid-template-columns: 1fr 1fr;
    gap: 8px 20px;
    padding: 8px 6px 2px;
  }
  .colours,
  .switches,
  .actions {
    grid-column: 1 / -1;
  }
  .colours .label {
    display: none;
    margin-bottom: 6px;
  }
  .pills,
  .switches,
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .switches {
    row-gap: 0;
  }
  .frame .settings.crowded {
    grid-template-columns: minmax(0, 1fr);
  }
  .pills button,
  .wide,
  .switches .check {
    flex: auto;
  }

  .sheet-open .settings {
    display: grid;
  }
  .sheet-open :is(.hint, .status, .caption) {
    display: none;
  }
  .frame.sheet-open {
    grid-template-rows: auto minmax(25%, 1fr) auto minmax(0, auto);
  }
  .sheet-open .toolbox {
    max-height: calc(100% - 8px);
    overflow: auto;
  }

  .toolbar {
    grid-template-columns: minmax(0, 1fr) auto auto;
    gap: 4px;
    width: min(100% - 12px, 340px);
    padding: 5px;
    border-radius: 28px;
  }
  .toolbar .tiles {
    gap: 4px;
  }
  .toolbar .tiles button {
    min-height: var(--_target);
    border-radius: 22px;
  }
  .toolbar .tiles :is(span, kbd) {
    position: absolute;
    clip-path: inset(50%);
  }
  @container (max-width: 319px) {
    .toolbar {
      width: calc(100% - 8px);
      padding: 4px;
    }
    .toolbar,
    .toolbar .tiles {
      gap: 0;
    }
    .toolbar .tiles button {
      min-width: 0;
    }
  }
  /* With no picker, a card is only as wide as what is left on it. */
  .one-tool .toolbar {
    display: flex;
    width: auto;
  }
  .one-tool .toolbox {
    grid-template-columns: minmax(0, 1fr) auto auto;
  }
  .one-tool .opener {
    grid-column: 3;
  }
  .frame.one-tool:not(.sheet-open) .toolbox {
    width: auto;
  }
  .one-tool .title {
    display: block;
    padding: 0 6px;
  }
  @media (hover: none) {
    kbd {
      display: none;
    }
  }

  .frame.controls-full {
    --_least-height: 440;
  }
  .frame.cramped {
    --_heading: clamp(20px, 4.5cqw, 34px);
    --_heading-height: 2em;

    .caption,
    .status {
      display: none;
    }
    .hint {
      margin-bottom: 4px;
      padding: 3px 12px;
      font-size: 13px;
    }
    .tiles button {
      min-height: var(--_target);
    }
    .toolbox {
      width: min(100% - 16px, 420px);
    }
    &.sheet-open .masthead {
      display: none;
    }
    /* A landscape has no height to spare, so the heading stands beside the cake. */
    &.controls-full.landscape:not(.banner, .sheet-open, .cinema, .demo) {
      --_heading-height: 4em;

      .masthead,
      .free {
        grid-row: masthead / free;
      }
      .masthead {
        width: var(--_beside);
        padding-inline-end: 0;
      }
      .free {
        margin-inline: var(--_beside) var(--_opposite);
      }
    }
  }

  @container (min-width: 600px) {
    .frame {
      --_gutter: 22px;
      --_caption: 15px;
    }
    .sizer.controls-full {
      height: calc(200px + 68cqw);
    }
    .frame:not(.cramped) {
      --_heading: min(46px, 9cqw - 20px);

      .status {
        grid-area: masthead;
        margin: var(--_gutter);
      }
      .masthead {
        padding-inline-end: max(160px, var(--_status-width, 0px) + 30px);
      }
      .tiles button {
        flex-direction: row;
        gap: 8px;
        min-height: 48px;
        padding: 0 10px;
        font-size: 14px;
      }
      .colours,
      .switches {
        grid-column: auto;
      }
    }
  }

  @container (min-width: 860px) {
    .sizer.controls-full {
      height: clamp(600px, 56cqw, 820px);
    }
    .frame.controls-full {
      --_least-height: 580;
    }
    .frame.controls-full:not(.cramped, .cinema, .demo) {
      --_gutter: clamp(22px, 2.5cqw, 48px);
      --_heading: clamp(40px, 4.7cqw, 88px);
      --_caption: clamp(14px, 1.15cqw, 18px);
      grid-template: 'masthead card' auto 'free card' minmax(0, 1fr) 'hint card' auto / minmax(0, 1fr) auto;

      .masthead {
        padding: var(--_gutter) var(--_gutter) 0;
      }
      .caption {
        margin-top: 14px;
      }
      /* Short words stand in a corner of the cake's room, beside its narrow top. */
      &:not(.banner) {
        --_heading-height: 2.45em;

        .masthead,
        .free {
          grid-row: masthead / free;
        }
        .masthead {
          place-self: start;
          width: calc(var(--_heading) * 5 + var(--_gutter));
          padding-inline-end: 0;
        }
        .caption {
          max-width: 11.5em;
          max-height: 5.4em;
        }
        .free {
          margin-top: 3%;
        }
        .free,
        .hint {
          margin-inline-start: calc(var(--_heading) * 1.7);
        }
        &.unavailable .free {
          margin-inline-start: calc(var(--_heading) * 5);
        }
      }
      .status {
        display: flex;
        grid-area: card;
        margin: var(--_gutter);
      }
      .hint {
        margin-bottom: var(--_gutter);
      }
      .toolbox {
        grid-template-columns: minmax(0, 1fr);
        gap: 14px;
        align-self: center;
        width: 300px;
        max-height: calc(100% - 2 * var(--_gutter) - 30px);
        margin: 30px 0 0;
        margin-inline: 8px var(--_gutter);
        overflow: auto;
        padding: 20px 18px 18px;
      }
      .title,
      .colours .label {
        display: block;
        padding: 0;
      }
      .tiles button {
        flex-direction: column;
        gap: 3px;
        min-height: 64px;
        padding: 0 3px;
        font-size: 12px;
      }
      .opener {
        display: none;
      }
      .settings {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 12px;
        padding: 2px 0 0;
      }
      .pills {
        gap: 4px;
      }
      .pills button {
        padding: 0 6px;
      }
      @media (pointer: fine) {
        --_target: 38px;
      }
    }
  }
`;
