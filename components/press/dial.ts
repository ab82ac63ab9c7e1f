import { html, svg, type TemplateResult } from 'lit';
import { MAX_PRESSURE } from '../../src/toys/press/machine.ts';
import type { FormatNumber } from '../base/messages.ts';

/** The pressure at which the dial turns red, in bar. */
export const RED_ZONE = 300;
const TICK_STEP = 20;
const MAJOR_TICK_STEP = 100;
/** The angle that the scale covers, in degrees. Its gap is at the bottom. */
const SWEEP = 270;
const RADIUS = 43;

const angleFor = (pressure: number): number => SWEEP * (pressure / MAX_PRESSURE - 0.5);

function arc(from: number): string {
  const [start, end] = [from, MAX_PRESSURE].map((pressure): string => {
    const angle = (angleFor(pressure) * Math.PI) / 180;
    return `${(RADIUS * Math.sin(angle)).toFixed(2)} ${(-RADIUS * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${start}A${RADIUS} ${RADIUS} 0 ${angleFor(MAX_PRESSURE) - angleFor(from) > 180 ? 1 : 0} 1 ${end}`;
}

function tick(pressure: number): TemplateResult {
  const length = pressure % MAJOR_TICK_STEP === 0 ? 4.5 : 2;
  return svg`<path class="tick" d="M0-47v${-length}" transform="rotate(${angleFor(pressure)})" />`;
}

const SCALE = Array.from({ length: MAX_PRESSURE / TICK_STEP + 1 }, (_, index) => tick(index * TICK_STEP));

/**
 * Renders the gauge. The reading is a dash along the scale's path, so that CSS can ease it between updates.
 */
export function dial(pressure: number, label: string, unit: string, number: FormatNumber): TemplateResult {
  const reading = Math.round(pressure);
  return html`<svg
    class="gauge"
    viewBox="-52 -52 104 104"
    role="meter"
    aria-label=${label}
    aria-valuemin="0"
    aria-valuemax=${MAX_PRESSURE}
    aria-valuenow=${reading}
    aria-valuetext="${number(reading)} ${unit}"
  >
    ${SCALE}
    <path class="scale" d=${arc(0)} />
    <path class="red-zone" d=${arc(RED_ZONE)} />
    <path
      class="reading"
      d=${arc(0)}
      pathLength=${MAX_PRESSURE}
      stroke-dasharray="${MAX_PRESSURE} ${MAX_PRESSURE}"
      stroke-dashoffset=${MAX_PRESSURE - reading}
    />
    <text x="-28" y="47">${number(0)}</text>
    <text x="28" y="47">${number(MAX_PRESSURE)}</text>
  </svg>`;
}
