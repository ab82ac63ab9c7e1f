import { css, type CSSResult } from 'lit';

/**
 * In a browser that is too old for the layouts, the card stands alone, in fixed sizes and plain colours. The rules are
 * important so that they beat every element's own.
 */
export const oldBrowserStyles: CSSResult = css`
  @supports not ((container-type: inline-size) and (color: color-mix(in srgb, red, red))) {
    .sizer {
      height: 360px !important;
      max-height: none !important;
      padding: 0 !important;
    }
    .frame {
      --_soft: var(--_ink) !important;
      --_line: #8886 !important;
      --_paper: var(--_backdrop) !important;
    }
    .frame > :not(.stage, .free, .spoken, .backdrop-probe),
    .frame::before,
    .frame::after,
    .placeholder {
      display: none !important;
    }
    .stage,
    .free {
      position: absolute !important;
      inset: 0 !important;
      grid-area: auto !important;
      margin: 0 !important;
    }
    .fallback {
      padding: 22px !important;
    }
    .fallback-title {
      font: italic 26px/1.1 var(--_display) !important;
    }
  }
`;
