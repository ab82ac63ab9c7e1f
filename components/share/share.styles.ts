import { css, type CSSResult } from 'lit';
import { SHARE_SECONDS } from './share-part.ts';

/** The record button and the card that offers the clip. Their buttons take the rest of their look from the toy. */
export const shareStyles: CSSResult = css`
  .frame .bar .ends .share {
    padding: 0;

    span {
      display: none;
    }
    span::after {
      content: attr(data-other);
      height: 0;
      overflow: hidden;
    }
  }
  /* The button has a label where it stands alone, or has room to spare. */
  .frame .bar .ends:only-child .share:only-child {
    gap: 10px;
    padding-block: 0;
    padding-inline: 14px 16px;

    span {
      position: static;
      display: grid;
      clip-path: none;
    }
  }
  @container (min-width: 860px) {
    .frame:not(.ui-settings) .bar .ends .share {
      gap: 10px;
      padding-block: 0;
      padding-inline: 14px 16px;

      span {
        display: grid;
      }
    }
  }
  .bar:has(> .ends:only-child:empty) {
    display: none !important;
  }

  .share .progress {
    overflow: visible;
    color: var(--_accent);
    stroke-width: 2.5;

    rect {
      fill: currentColor;
      stroke: none;
    }
    .elapsed {
      stroke-dasharray: 100;
      animation: elapse ${SHARE_SECONDS}s linear;
    }
  }
  @keyframes elapse {
    from {
      stroke-dashoffset: 100;
    }
  }

  .frame .clip {
    position: absolute;
    z-index: 3;
    inset: auto 8px 6px;
    display: flex;
    gap: 6px;
    align-items: center;
    width: fit-content;
    margin: auto;
    padding-block: 6px;
    padding-inline: 16px 2px;
    border: 1px solid var(--_line);
    border-radius: 28px;
    background: var(--_paper);
    box-shadow: 0 4px 18px #0002;
    pointer-events: auto;

    p {
      margin-inline-end: 6px;
      font: 14px/1.2 var(--_display);
      overflow-wrap: anywhere;
    }
    div {
      display: flex;
      gap: 6px;
    }
    div button {
      padding: 0 16px;
    }
    .main {
      border-color: transparent;
      background: var(--_ink);
      color: var(--_paper);
    }
    .close {
      flex: none;
      padding: 0;
      border: 0;
      border-radius: 50%;
      background: none;
      outline-offset: -4px;
    }
  }
  :host(jelly-study) .frame .clip {
    border-radius: 2px;
  }
  .frame .wish-place.shown ~ .clip {
    inset: 6px 8px auto;
  }
  /* The narrowest card has room only for its buttons. */
  @container (max-width: 339px) {
    .frame .clip {
      padding-inline-start: 6px;

      p {
        display: none;
      }
    }
  }

  .unseen {
    position: absolute;
    inset: 4cqw 5cqw auto;
    opacity: 0;

    .heading {
      display: block;
      font-size: clamp(28px, 6cqw, 64px);
      overflow-wrap: anywhere;
    }
  }
`;
