import { nothing, svg, type TemplateResult } from 'lit';
import type { Stroke } from '../../src/cutting/stroke.ts';

/** Draws the dashed line of the stroke that the user is making, for the stage's overlay. */
export function strokeGuide(stroke: Stroke | null): TemplateResult | typeof nothing {
  if (!stroke) return nothing;
  const { x1, y1, x2, y2 } = stroke;
  return svg`<g class="guide">
    <line class="halo" x1=${x1} y1=${y1} x2=${x2} y2=${y2} />
    <line x1=${x1} y1=${y1} x2=${x2} y2=${y2} />
    <circle cx=${x1} cy=${y1} r="3" /><circle cx=${x2} cy=${y2} r="3" />
  </g>`;
}
