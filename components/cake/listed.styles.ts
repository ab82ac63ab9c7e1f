import { css, type CSSResult } from 'lit';
import { listedStyles } from '../ui/listed.styles.ts';

/** Fits the cake's parts into the layout for `ui`. */
export const listedPartStyles: CSSResult = css`
  ${listedStyles}

  .sizer.ui-tools {
    --_tools: 60px;
  }
  .sizer.ui-settings {
    --_settings: 240px;
  }

  .frame.controls-ui {
    --_heading: clamp(28px, 4cqw + 14px, 76px);

    .line {
      display: flex;
      justify-content: center;
      width: 100%;
    }
    .bar,
    .ends,
    .tiles {
      gap: 4px;
    }
    .tiles {
      min-width: 0;
    }
    .bar {
      padding: 5px;
      border-radius: 28px;
    }
    .tiles button {
      min-height: var(--_target);
      border-radius: 22px;
    }
    .side {
      border: 0;
    }
    .settings {
      display: grid;
      padding: 16px 16px 14px;
    }

    @container (max-width: 599px) {
      .tiles :is(span, kbd) {
        position: absolute;
        clip-path: inset(50%);
      }
    }
    @container (min-width: 600px) {
      .tiles button {
        flex-direction: row;
        gap: 6px;
        padding: 0 12px;
        font-size: 13px;
      }
      kbd {
        position: static;
        order: 1;
      }
    }
    @container (min-width: 860px) {
      .settings {
        grid-template-columns: minmax(0, 1fr);
        gap: 12px;
      }
    }
  }
`;
