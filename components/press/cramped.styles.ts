import { css, type CSSResult } from 'lit';

/** The layouts with no room for the deck: one row of the dial and the fruits' pictures, or a small toolbar. */
export const crampedStyles: CSSResult = css`
  .frame.cramped,
  .frame.controls-minimal {
    --_gutter: 10px;
    --_heading: clamp(22px, 5cqw, 34px);
    --_caption: 13px;
    --_remark: 15px;
    --_dial: 76px;

    .caption,
    .gauge text {
      display: none;
    }
    .levers {
      grid-template-columns: 42px var(--_dial) auto;
      gap: 8px;
    }
    .chips span {
      position: absolute;
      clip-path: inset(50%);
    }
    .chips button {
      flex: none;
      min-width: var(--_target);
      min-height: var(--_target);
      padding: 0;
      border-radius: 22px;
    }
  }
  .frame.cramped {
    .masthead,
    fieldset.switches {
      padding-bottom: 6px;
    }
    .deck {
      display: flex;
      flex-wrap: wrap;
      gap: 0 18px;
      align-items: center;
      justify-content: center;
      padding-bottom: 4px;
    }
    .commentary {
      flex-basis: 100%;
      min-height: 34px;
    }
    /* A landscape has no height to spare, so the heading stands beside the machine. */
    &.controls-full.landscape:not(.banner) {
      --_beside: 19cqw;
      --_heading-height: 4em;

      &::before {
        display: none;
      }
      .masthead,
      .free,
      .verdict {
        grid-row: masthead / free;
      }
      .masthead,
      .verdict {
        place-self: start;
        width: var(--_beside);
      }
      .verdict {
        min-height: 0;
        padding-top: var(--_gutter);
      }
      .word {
        max-height: 3.2em;
      }
      .heading span {
        display: block;
        width: fit-content;
      }
      .free {
        margin-inline: var(--_beside);
      }
    }
    @container (min-width: 600px) {
      .switches button {
        padding: 0;
      }
      .switches span {
        position: absolute;
        clip-path: inset(50%);
      }
    }
    @container (min-width: 800px) {
      .commentary {
        flex: 1 1 200px;
        justify-content: start;
      }
    }
  }

  .toolbar {
    display: flex;
    grid-area: deck;
    flex-wrap: wrap;
    gap: 6px;
    align-items: center;
    justify-content: center;
    justify-self: center;
    margin-bottom: 8px;
    padding: 2px 12px;
    border-radius: 42px;
    background: var(--_backdrop);
  }
  @container (max-width: 459px) {
    .toolbar .raise:has(.icon) {
      padding: 0;
    }
    .toolbar .raise span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
`;
