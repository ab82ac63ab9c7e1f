import { css, type CSSResult } from 'lit';

export const guideStyles: CSSResult = css`
  .guide line {
    stroke-dasharray: 6 7;
  }
  .guide circle {
    fill: var(--_paper);
  }
`;
