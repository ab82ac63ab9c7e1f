import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Rect } from '../../src/math/space.ts';
import type { Stroke } from '../../src/cutting/stroke.ts';

function guideLine({ x1, y1, x2, y2 }: Stroke): TemplateResult {
  return svg`<g class="guide">
    <line class="halo" x1=${x1} y1=${y1} x2=${x2} y2=${y2} />
    <line x1=${x1} y1=${y1} x2=${x2} y2=${y2} />
    <circle cx=${x1} cy=${y1} r="3" /><circle cx=${x2} cy=${y2} r="3" />
  </g>`;
}

function aimRing({ x, y }: { x: number; y: number }): TemplateResult {
  return svg`<g class="aim"><circle class="halo" cx=${x} cy=${y} r="11" /><circle cx=${x} cy=${y} r="11" /></g>`;
}

/** The dashed line of a knife stroke, and the keyboard's aim point. */
export function stageOverlay(stage: Rect, guide: Stroke | null, aim: { x: number; y: number } | null): TemplateResult {
  return html`<svg class="overlay" aria-hidden="true">
    <g transform="translate(${-stage.x} ${-stage.y})">
      ${guide ? guideLine(guide) : nothing}${aim ? aimRing(aim) : nothing}
    </g>
  </svg>`;
}
