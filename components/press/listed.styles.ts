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
    .chips button {
      flex: auto;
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
        grid-template-columns: 1fr 90px auto 90px 1fr;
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
