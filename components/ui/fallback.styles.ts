import { css, type CSSResult } from 'lit';

/** The card that says why nothing is drawn. */
export const fallbackStyles: CSSResult = css`
  .fallback {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: min(420px, 100% - 32px);
    height: fit-content;
    max-height: 100%;
    margin: auto;
    padding: clamp(18px, 4cqw, 34px);
    overflow: auto;
    border: 1px solid var(--_line);
    background: var(--_paper);
    pointer-events: auto;
  }
  .fallback-title {
    margin: 12px 0 14px;
    font: italic clamp(24px, 4.4cqw, 34px) / 1.08 var(--_display);
    letter-spacing: -0.015em;
  }
  .fallback-reason {
    padding-top: 14px;
    border-top: 1px solid var(--_line);
    font: 15px/1.5 var(--_display);
  }
  .fallback-detail {
    margin-top: 12px;
    color: var(--_soft);
    font:
      11px/1.4 ui-monospace,
      monospace;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .frame .fallback .remedy {
    width: auto;
    min-height: var(--_target);
    margin-top: 18px;
    padding: 0 22px;
    border: 0;
    border-radius: 22px;
    background: var(--_ink);
    color: var(--_backdrop);
    font: 600 13px/1.2 var(--_ui);
    letter-spacing: 0;
    text-transform: none;
  }
`;
