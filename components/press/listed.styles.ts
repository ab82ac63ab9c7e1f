import { css, type CSSResult } from 'lit';
import { listedStyles } from '../ui/listed.styles.ts';

/** Fits the press's parts into the layout for `ui`. */
export const listedPartStyles: CSSResult = css`
  ${listedStyles}

  .sizer.ui-tools {
    --_tools: 150px;
  }
  .sizer.ui-readouts {
    --_readouts: 40px;
  }
  .sizer.ui-settings {
    --_settings: 60px;
  }

  .frame.controls-ui {
    .foot {
      row-gap: 4px;
    }
    .commentary {
      width: 100%;
      min-height: 34px;
    }
    .bar {
      gap: 8px clamp(8px, 1.6cqw, 20px);
    }
    /* Three digits fit, so that a rising figure does not move the button that is being held. */
    .readouts {
      min-width: calc(var(--_dial) * 0.66);
    }
    &:not(.ui-tools) .readouts {
      text-align: center;
    }
    .dial {
      width: var(--_dial);
    }
    .chips {
      flex-wrap: wrap;
    }
    .chips button {
      flex: auto;
      min-width: var(--_target);
    }
    /* On a tall, narrow stage the machine stands on its controls, and the spare height shows more of its top. */
    &:is(.ui-hint, .ui-tools, .ui-readouts):not(.unavailable) .free {
      align-self: end;
      height: min(100%, 110cqw);
    }
    &.ui-tools:not(.ui-readouts, .ui-settings, .ui-reset, .ui-sound, .ui-share) .bar {
      display: grid;
      grid-template-columns: 1fr auto 1fr;
      width: 100%;

      .dial {
        grid-column: 2;
      }
    }
    /* With no height for a third row, the fruits and three more buttons close up into one. */
    @container (max-width: 379px) {
      &.cramped.ui-settings.ui-share {
        .foot {
          padding-inline: 4px;
        }
        .bar,
        .chips,
        .ends {
          column-gap: clamp(0px, 12cqw - 38.4px, 6px);
        }
        .dial {
          margin-inline: 8px;
        }
      }
    }
    @container (max-width: 859px) {
      .ends button {
        padding: 0;
      }
      .ends span {
        position: absolute;
        clip-path: inset(50%);
      }
    }
    @container (min-width: 860px) {
      &:not(.cramped) {
        --_heading: clamp(50px, 5cqw, 84px);
        --_caption: clamp(15px, 1.25cqw, 19px);
      }
    }
    /* The button stays under the machine, with the fruits on one side of it. */
    @container (min-width: 920px) {
      &.ui-tools.ui-settings:not(.cramped) .bar {
        display: grid;
        grid-template-columns: 1fr minmax(90px, auto) auto minmax(90px, auto) 1fr;
        width: 100%;

        .dial {
          grid-column: 3;
        }
        .ends {
          justify-self: end;
        }
        .chips {
          display: grid;
          grid-template-columns: max-content max-content;
        }
        .chips button {
          justify-content: start;
        }
        [part='panel'] {
          grid-area: 1 / 1;
          justify-self: start;
        }
      }
    }
  }
`;
