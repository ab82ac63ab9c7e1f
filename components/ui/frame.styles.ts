import { css, type CSSResult } from 'lit';
import { fallbackStyles } from './fallback.styles.ts';
import { noticeStyles } from './notices.styles.ts';
import { oldBrowserStyles } from './old-browser.styles.ts';
import { stageStyles } from './stage.styles.ts';
import { textStyles } from './text.styles.ts';

/** The element's box and its theme, with the styles of all that the frame renders. */
export const frameStyles: CSSResult = css`
  ${oldBrowserStyles}

  :host {
    display: block;
    position: relative;
    box-sizing: border-box;
    width: 100%;
    min-width: 0;
    min-height: 0;
    overflow: hidden;
    /* These keep the frame from covering the page, so a page's CSS reset must not undo them. */
    container-type: inline-size !important;
    contain: layout paint !important;
    contain-intrinsic-inline-size: 280px;
    isolation: isolate;
    writing-mode: horizontal-tb;
  }
  :host([hidden]) {
    display: none;
  }

  /* The sizer gives the natural height. The frame fills whatever height the element ends up with. */
  .sizer {
    height: clamp(260px, 66cqw, 680px);
  }
  /* The sizer's transitions report changes that it inherits from the page. Its border holds a blank page's colour. */
  .sizer {
    border-color: Canvas;
    transition:
      color 1ms,
      visibility 1ms;
    forced-color-adjust: none;
  }

  .frame {
    all: initial;
    /* Chrome and Safari keep the frame's language in this property. It picks fonts and line breaks. */
    -webkit-locale: revert-layer;
    --_own-backdrop: #e2dfda;
    --_asked: var(--jelly-backdrop, var(--_own-backdrop));
    --_backdrop: var(--_asked);
    --_ink: var(--jelly-ink, #211d1a);
    --_accent: var(--jelly-accent, var(--_own-accent));
    --_display: var(
      --jelly-font-display,
      'Iowan Old Style',
      'Palatino Linotype',
      Palatino,
      P052,
      'Book Antiqua',
      Georgia,
      serif
    );
    --_ui: var(--jelly-font-ui, 'Helvetica Neue', 'Segoe UI', Roboto, Helvetica, Arial, system-ui, sans-serif);
    --_soft: color-mix(in srgb, var(--_ink) 72%, var(--_backdrop));
    --_line: color-mix(in srgb, var(--_ink) 20%, transparent);
    --_paper: color-mix(in srgb, white 34%, var(--_backdrop));
    --_target: 44px;
    /* In a landscape: the width of a heading beside the jelly, and as much of it again as can be spared opposite. */
    --_beside: 28cqw;
    --_opposite: clamp(0px, 72cqw - 370px, 28cqw);
    position: absolute;
    inset: 0;
    display: grid;
    overflow: clip;
    visibility: inherit;
    color-scheme: inherit;
    pointer-events: inherit;
    direction: ltr;
    overflow-wrap: break-word;
    background: var(--_backdrop);
    color: var(--_ink);
    font: 400 13px/1.4 var(--_ui);
    -webkit-font-smoothing: antialiased;
    -webkit-tap-highlight-color: transparent;
    -webkit-text-size-adjust: none;
  }
  .frame[dir='rtl'] {
    direction: rtl;
    text-align: right;
  }
  .frame.dark {
    --_ink: var(--jelly-ink, #f1ede7);
    --_paper: color-mix(in srgb, white 7%, var(--_backdrop));
  }
  /* The page may be a photograph, so quiet words are stronger, and small ones get paper of their own. */
  .frame.transparent {
    --_soft: color-mix(in srgb, var(--_ink) 88%, var(--_backdrop));
    background: none !important;
  }
  .frame.transparent:not(.dark) {
    --_paper: color-mix(in srgb, white 88%, var(--_backdrop));
  }
  .frame.transparent .status {
    background: var(--_paper) !important;
  }
  .frame * {
    box-sizing: border-box;
  }
  p,
  dl,
  dd {
    margin: 0;
  }
  /* Dark Reader, which sets this property, would recolour the author's words but not the stage behind them. */
  @container style(--darkreader-neutral-text) {
    ::slotted(*) {
      color: inherit !important;
    }
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }

  .spoken,
  .backdrop-probe {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .backdrop-probe {
    color: var(--_asked);
    transition: color 1ms;
    forced-color-adjust: none;
  }

  @media (forced-colors: active) {
    .frame {
      --_asked: Canvas;
    }
  }

  ${textStyles}
  ${stageStyles}
  ${noticeStyles}
  ${fallbackStyles}
`;
