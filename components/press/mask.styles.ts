import { css, type CSSResult } from 'lit';

/**
 * The machine is taller than the room that the words leave. The full layout fades it out under a wash of the backdrop.
 * Under `ui`, or where that wash would be a box on the page, the stage stops short of the words and the picture fades.
 */
export const maskStyles: CSSResult = css`
  :is(.controls-ui, .transparent) canvas {
    --_mask: linear-gradient(#0000, #000 var(--_fade-top, 0%) calc(100% - var(--_fade-bottom, 0%)), #0000);
    -webkit-mask: var(--_mask);
    mask: var(--_mask);
  }
  :is(.ui-heading, .ui-caption, .transparent) .stage {
    --_fade-top: min(12%, 44px);
  }
  :is(.ui-hint, .ui-tools, .ui-readouts, .transparent) .stage {
    --_fade-bottom: min(8%, 30px);
  }
  :is(.ui-heading, .ui-caption, .transparent.controls-full) .stage {
    grid-row-start: free;
  }
  :is(.ui-hint, .ui-tools, .ui-readouts, .transparent:not(.controls-ui)) .stage {
    grid-row-end: free;
  }

  .transparent::before,
  .transparent :is(.masthead, .deck)::before {
    display: none;
  }
  .transparent .toolbar {
    background: none;
  }
  /* In these layouts the masthead stands beside the machine. */
  .transparent.controls-full.cramped.landscape:not(.banner) .stage {
    grid-row-start: 1;
  }
  @container (min-width: 1200px) {
    .frame.transparent.controls-full:not(.banner) .stage {
      grid-row-start: 1;
    }
  }
`;
