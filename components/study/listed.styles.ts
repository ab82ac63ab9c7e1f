import { css, type CSSResult } from 'lit';
import { listedStyles } from '../ui/listed.styles.ts';

/** Fits the study's parts into the layout for `ui`. */
export const listedPartStyles: CSSResult = css`
  ${listedStyles}

  .sizer.ui-tools {
    --_tools: 60px;
  }
  .sizer.ui-readouts {
    --_readouts: 90px;
  }
  .sizer.ui-settings {
    --_settings: 300px;
  }

  .frame.controls-ui {
    --_heading: clamp(40px, 6cqw + 18px, 104px);
    --_caption: clamp(14px, 0.4cqw + 12.4px, 18px);

    .masthead span {
      display: inline;
      margin: 0;
    }
    .heading {
      line-height: 1;
    }
    .hint {
      width: 100%;
      padding: 0;
      border: 0;
    }
    .readouts {
      width: 380px;
      max-width: 100%;
    }
    .bar button {
      padding: 0 14px;
    }
    .bar button:not([aria-pressed='true']),
    .bar .sound {
      background: var(--_paper);
    }
    .bar .round {
      padding: 0;
    }
    .side {
      --_gutter: var(--_card-gutter);
    }
    .notes:first-child {
      border: 0;
    }
    .notes:first-child .prose,
    &.cramped .prose {
      position: static;
      padding: 4px 0 20px;
    }
    &:not(.ui-settings) .side {
      max-width: 560px;
    }
    &.cramped .footnote {
      display: none;
    }
    &.cramped .readouts dl {
      padding-top: 6px;
    }
    &.refused .status {
      display: none;
    }

    /* The toolbar keeps to one row. */
    @container (max-width: 359px) {
      .segmented .icon {
        display: none;
      }
    }
    @container (min-width: 860px) {
      .panel {
        grid-template-columns: minmax(0, 1fr);
        gap: 20px;
      }
    }
  }
`;
