import { css, type CSSResult } from 'lit';

/**
 * The stage fills the frame. The masthead lies on its top and the deck on its foot: stacked on a phone, and in one row
 * from 860px.
 */
export const layoutStyles: CSSResult = css`
  .frame {
    --_gutter: 16px;
    --_heading: clamp(26px, 9cqw, 40px);
    --_caption: 14px;
    --_remark: 17px;
    --_dial: 116px;
    --_verdict: calc(var(--_heading) * 1.2);
  }
  .masthead,
  .switches,
  .deck,
  .toolbar,
  .verdict,
  .dial {
    position: relative;
    min-width: 0;
  }
  .masthead,
  .deck,
  .toolbar {
    pointer-events: none;
  }
  ::slotted(*),
  button:enabled {
    pointer-events: auto;
  }
  .unavailable .commentary {
    visibility: hidden;
  }

  .frame {
    grid-template: 'masthead switches' auto 'free free' minmax(0, 1fr) 'deck deck' auto / minmax(0, 1fr) auto;
  }
  .free {
    grid-area: free;
  }
  .verdict {
    grid-area: free;
    z-index: 1;
    place-self: start center;
    max-width: calc(100% - 2 * (var(--_target) + var(--_gutter)));
    margin-top: 8px;
  }
  /* The verdict takes the masthead's place, above the machine. */
  .controls-full .verdict {
    position: absolute;
    display: grid;
    grid-area: masthead;
    grid-template-columns: minmax(0, 1fr);
    place-self: auto;
    align-content: center;
    inset: 0 0 auto;
    max-width: none;
    min-height: calc(100% - 1px);
    margin: 0;
    padding-top: 6px;
    padding-inline-start: var(--_gutter);
  }
  .recall {
    position: relative;
    z-index: 2;
    grid-area: free;
    place-self: start end;
    margin: 8px var(--_gutter);
  }
  .sizer.controls-full {
    height: calc(340px + clamp(260px, 84cqw, 400px));
  }
  .frame.controls-full {
    --_least-height: 560;
  }

  /* The picture is cropped by a rule under the masthead, and another over the deck. */
  .controls-full::before,
  .deck::before {
    content: '';
    z-index: 0;
    pointer-events: none;
  }
  .controls-full .stage {
    z-index: -1;
  }
  .frame.controls-full {
    isolation: isolate;
  }
  .controls-full::before {
    grid-area: 1 / 1 / 2 / -1;
    border-bottom: 1px solid var(--_line);
    background: var(--_backdrop);
  }
  .deck::before {
    position: absolute;
    z-index: -1;
    inset: 0;
    border-top: 1px solid var(--_line);
    background: var(--_backdrop);
  }
  /* Over the page there is nothing to crop it with, so the stage itself keeps clear of the words. */
  .controls-full.transparent {
    &::before,
    .deck::before {
      display: none;
    }
    .stage {
      grid-area: free;
    }
  }

  /* The stage lies under the words, so its focus ring is drawn over them. */
  @supports selector(:has(*)) {
    .controls-full .stage:focus-visible .overlay {
      outline: none;
    }
  }
  .controls-full:has(.stage:focus-visible)::after {
    content: '';
    z-index: 3;
    grid-area: 1 / 1 / -1 / -1;
    margin: 4px;
    border: 1.5px solid var(--_accent);
    pointer-events: none;
  }

  .masthead {
    z-index: 2;
    grid-area: masthead;
    padding-block: min(var(--_gutter), 24px) 12px;
    padding-inline-start: var(--_gutter);
  }
  .caption {
    margin-top: 5px;
  }
  .switches {
    display: flex;
    z-index: 2;
    grid-area: switches;
    gap: 6px;
    align-items: start;
  }
  fieldset.switches {
    padding-block: var(--_gutter) 8px;
    padding-inline: 8px var(--_gutter);
  }
  /* On a phone, long words go under the buttons. */
  @container (max-width: 599px) {
    .controls-full.banner .masthead {
      grid-column-end: switches;
      margin-top: 48px;
      padding-inline-end: var(--_gutter);
    }
  }
  .status {
    grid-area: free;
    margin: 8px var(--_gutter);
    background: var(--_paper);
  }
  .status:is([data-status='live'], [data-status='unavailable']) {
    display: none;
  }

  .deck {
    display: grid;
    grid-area: deck;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 4px var(--_gutter) var(--_gutter);
  }
  .commentary {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    align-items: center;
    justify-content: center;
    min-height: 44px;
    text-align: center;
  }
  .encore,
  .chips {
    display: flex;
    gap: 6px;
    justify-content: center;
  }
  .encore,
  .chips.crowded {
    flex-wrap: wrap;
  }
  .chips button {
    min-width: max-content;
  }
  .levers {
    display: grid;
    grid-template-columns: 1fr var(--_dial) minmax(min-content, 1fr);
    gap: 16px;
    align-items: center;
  }
  .readouts {
    text-align: right;
  }
  [dir='rtl'] .readouts {
    text-align: left;
  }
  .raise {
    justify-self: start;
    white-space: normal;
  }

  @container (max-width: 599px) {
    .switches button {
      padding: 0;
    }
    .switches span {
      position: absolute;
      clip-path: inset(50%);
    }
    .chips button {
      flex: 1;
      flex-direction: column;
      gap: 0;
      min-height: 52px;
      padding: 0 4px;
      border-radius: 12px;
      font-size: 11px;
    }
    /* This keeps a chip with a short name as wide as a finger. */
    .fruit-icon {
      margin-inline: 5px;
    }
    .chips [value='custom'] {
      min-width: var(--_target);
    }
    .chips [value='custom'] span {
      width: 0;
      min-width: 100%;
    }
    .chips.crowded button {
      flex: 40%;
      flex-direction: row;
      gap: 6px;
      min-height: var(--_target);
    }
    .commentary:has(.encore) {
      --_remark: clamp(12px, 3.9cqw, 17px);
      gap: 0 8px;
    }
  }
  @container (max-width: 379px) {
    .frame {
      --_gutter: 10px;
      --_caption: 12.5px;
    }
    .levers {
      gap: 8px;
    }
    .raise {
      gap: 4px;
      padding: 0 10px;
    }
    .encore button {
      padding: 0 6px;
      font-size: 11px;
    }
  }

  @container (min-width: 600px) {
    .sizer.controls-full {
      height: calc(340px + 56cqw);
    }
    .frame {
      --_gutter: 24px;
      --_heading: 50px;
      --_caption: 15px;
      --_remark: 21px;
      --_dial: 124px;
    }
  }

  @container (min-width: 860px) {
    .sizer.controls-full {
      height: clamp(640px, 60cqw, 860px);
    }
    .frame.controls-full:not(.cramped) {
      --_gutter: clamp(24px, 2.6cqw, 48px);
      --_heading: clamp(46px, 4.5cqw, 92px);
      --_caption: clamp(15px, 1.25cqw, 19px);
      --_remark: clamp(21px, 1.8cqw, 27px);
      --_dial: 136px;
      --_verdict: calc(var(--_heading) * 1.08);

      .deck {
        grid-template-columns: 1fr auto minmax(var(--_status-width, 0px), 1fr);
        gap: 0 12px;
        padding-bottom: 18px;
      }
      .commentary {
        grid-column: 1 / -1;
      }
      .levers {
        grid-area: 2 / 2;
        grid-template-columns: minmax(90px, 1fr) var(--_dial) minmax(90px, 1fr);
        gap: 10px;
        min-width: max-content;
      }
      .chips {
        display: grid;
        grid-area: 2 / 1;
        grid-template-columns: max-content max-content;
        place-self: center start;
      }
      .chips button {
        justify-content: start;
        padding-inline: 8px 12px;
      }
      .chips > :nth-child(5) {
        grid-column: span 2;
      }
      .deck.crowded .chips {
        display: flex;
        flex-wrap: wrap;
        justify-content: start;
      }
      .status {
        display: flex;
        grid-area: deck;
        place-self: end;
        margin: var(--_gutter);
        background: none;
        z-index: 1;
      }

      @container (min-width: 1200px) {
        .verdict {
          grid-column-end: switches;
          padding-inline: 25cqw;
          text-align: center;
        }
      }
    }
  }
`;
