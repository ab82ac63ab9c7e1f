import { html, svg, type TemplateResult } from 'lit';
import type { Gummy } from '../../src/toys/press/catalogue.ts';

const picture = (shapes: TemplateResult): TemplateResult =>
  html`<svg class="fruit-icon" viewBox="0 0 24 24" aria-hidden="true">${shapes}</svg>`;

function halfDisc(skin: string, pith: string, flesh: string): TemplateResult {
  return svg`
    <path d="M1 7a11 11 0 0 0 22 0z" fill=${skin} />
    <path d="M3 7a9 9 0 0 0 18 0z" fill=${pith} />
    <path d="M4.4 7a7.6 7.6 0 0 0 15.2 0z" fill=${flesh} />`;
}

const marks = (path: string, colour: string, width: number): TemplateResult =>
  svg`<path d=${path} fill="none" stroke=${colour} stroke-width=${width} stroke-linecap="round" />`;

export const FRUIT_ICONS: Readonly<Record<Gummy, TemplateResult>> = {
  watermelon: picture(
    svg`${halfDisc('#2f7d2b', '#eef3d2', '#e22c3b')}${marks('M8.4 9.4l-.5.6M12 11v.8M15.6 9.4l.5.6', '#2a1512', 1.4)}`,
  ),
  orange: picture(
    svg`${halfDisc('#f0740a', '#fff2d8', '#f99b1c')}${marks('M12 7.4v7M12 7.4l-5.5 5M12 7.4l5.5 5', '#fff2d8', 0.9)}`,
  ),
  fig: picture(svg`
    <path d="M10.8 1.5h2.4C13.6 7 21 8.5 21 14.5c0 5-4 8-9 8s-9-3-9-8C3 8.5 10.4 7 10.8 1.5z" fill="#5f2071" />
    <path d="M12 6c2 3 7.2 4.4 7.2 8.6 0 3.9-3.2 6.2-7.2 6.2s-7.2-2.3-7.2-6.2C4.8 10.4 10 9 12 6z" fill="#f6e7d6" />
    <ellipse cx="12" cy="14.8" rx="5.3" ry="4.5" fill="#d93b58" />
    ${marks('M12 12.2h0M9.3 14h0M14.7 14h0M10.5 16.8h0M13.5 16.8h0', '#ffd66b', 1.2)}`),
  pineapple: picture(svg`
    <circle cx="12" cy="12" r="6.7" fill="none" stroke="#f5bd16" stroke-width="7" />
    <circle cx="12" cy="12" r="6.7" fill="none" stroke="#ffe789" stroke-width="5" stroke-dasharray=".8 2.708" />`),
  'gummy-bear': picture(svg`
    ${marks('M8 3.5h0M16 3.5h0M6.5 13l11 0M8.5 20.5h0M15.5 20.5h0', '#e22c3b', 4.6)}
    ${marks('M11.5 7h1M12 14v3', '#e22c3b', 9)}${marks('M10 6.5h0M14 6.5h0M12 8.7h0', '#7d0f1c', 1.2)}`),
  custom: picture(svg`
    <path d="M12 3.5l2.7 5.8 6.3.8-4.6 4.4 1.2 6.2-5.6-3-5.6 3 1.2-6.2L3 10.1l6.3-.8z"
      fill="#e22c3b" stroke="#e22c3b" stroke-width="3" stroke-linejoin="round" />`),
};
