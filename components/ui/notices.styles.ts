import { css, type CSSResult } from 'lit';

/** What floats over the stage: the keys' hint, the toast, the status and the button that stops the wobble. */
export const noticeStyles: CSSResult = css`
  /* Screen readers have the stage's description instead. */
  .keys-hint {
    display: none;
    position: absolute;
    z-index: 1;
    inset: auto 12px 10px;
    width: fit-content;
    max-width: calc(100% - 24px);
    margin: auto;
    padding: 5px 12px;
    border: 1px solid var(--_line);
    border-radius: 14px;
    background: var(--_paper);
    font-size: 12px;
    text-align: center;
  }
  .stage:focus-visible + .free .keys-hint,
  .aiming .keys-hint {
    display: block;
  }

  .toast {
    position: absolute;
    z-index: 2;
    inset: auto 12px 6px;
    width: fit-content;
    max-width: calc(100% - 24px);
    margin: auto;
    padding: 8px 18px 9px;
    border-radius: 20px;
    background: var(--_ink);
    color: var(--_backdrop);
    font: italic 15px/1.3 var(--_display);
    text-align: center;
    opacity: 0;
    translate: 0 6px;
    transition:
      opacity 0.25s,
      translate 0.25s;
  }
  .toast.shown {
    opacity: 1;
    translate: 0;
  }

  .status {
    position: relative;
    display: flex;
    gap: 8px;
    align-items: center;
    place-self: start end;
    max-width: 64cqw;
    min-height: 28px;
    padding: 0 12px;
    border: 1px solid var(--_line);
    border-radius: 14px;
    font-size: 10px;
    pointer-events: none;
  }
  .status::before {
    content: '';
    flex: none;
    width: 6px;
    height: 6px;
    border: 1px solid;
    border-radius: 50%;
    box-sizing: border-box;
  }
  .status[data-status='live']::before {
    border: 0;
    background: var(--_accent);
  }
  .status[data-status='paused']::before {
    border-width: 0 2px;
    border-radius: 0;
    height: 7px;
  }

  /* The button is a full-size target round a small disc. */
  .frame .idle-toggle {
    position: absolute;
    z-index: 1;
    bottom: 4px;
    inset-inline-end: 4px;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    outline-offset: -6px;
    pointer-events: auto;
    transition: opacity 0.2s;
  }
  .idle-toggle .icon {
    width: 28px;
    height: 28px;
    padding: 4px;
    border: 1px solid var(--_line);
    border-radius: 50%;
    background: var(--_paper);
    stroke-width: 1.8;
  }
  @media (hover: hover) {
    .frame:not(:hover, :focus-within) .idle-toggle {
      opacity: 0;
    }
  }
  @media (any-pointer: coarse) {
    .idle-toggle {
      opacity: 1 !important;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .toast {
      translate: 0;
    }
    .frame .idle-toggle {
      display: none;
    }
  }
  @media (forced-colors: active) {
    .toast {
      border: 1px solid;
    }
  }
`;
