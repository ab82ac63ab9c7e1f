import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { type Fruit, FRUITS } from '../../src/toys/press/catalogue.ts';
import type { PressDisplay } from '../../src/toys/press/press.ts';
import type { Say } from '../base/messages.ts';
import { button, picker } from '../ui/controls.ts';
import { icon, ICONS } from '../ui/icons.ts';
import { dial, RED_ZONE } from './dial.ts';
import { FRUIT_ICONS } from './fruit-icons.ts';
import type { JellyPressMessages } from './strings.ts';

/** All that the templates know of the element. */
export interface PressView {
  readonly say: Say<JellyPressMessages>;
  readonly fruit: Fruit;
  readonly muted: boolean;
  readonly paused: boolean;
  readonly disabled: boolean;
  readonly display: PressDisplay;
  readonly choose: (fruit: Fruit) => void;
  readonly toggleSound: () => void;
  readonly resume: () => void;
  readonly raise: () => void;
  readonly reset: () => void;
}

const RAISE_ICON = icon('M12 20V8m-5 5 5-5 5 5M5 4h14');

/** The squash that each caption starts at. The last comes before any jelly can burst. */
const CAPTIONS = [
  [0.48, 'squash6'],
  [0.41, 'squash5'],
  [0.32, 'squash4'],
  [0.21, 'squash3'],
  [0.09, 'squash2'],
  [0, 'squash1'],
] as const;

export const statLine = (
  say: Say<JellyPressMessages>,
  { pressure, squash }: { pressure: number; squash: number },
): string => say('stat', { pressure: Math.round(pressure), percent: Math.round(squash * 100) });

function masthead({ say }: PressView): TemplateResult {
  const words = say('heading').trim().split(/\s+/);
  return html`<div class="masthead" part="masthead">
    <div class="heading">
      <slot name="heading"
        ><span>${words.slice(0, -1).join(' ')}</span> <span class="hazard">${words.at(-1)}</span></slot
      >
    </div>
    <div class="caption"><slot name="caption">${say('caption')}</slot></div>
  </div>`;
}

function switches(view: PressView): TemplateResult {
  const { say, muted } = view;
  return html`<button type="button" @click=${view.reset}>${ICONS.reset}<span>${say('reset')}</span></button>
    <button type="button" aria-pressed=${muted ? 'false' : 'true'} @click=${view.toggleSound}>
      ${muted ? ICONS.muted : ICONS.sound}<span>${say('sound')}</span>
    </button>`;
}

function verdict({ say, fruit, display: { burst, showsVerdict } }: PressView): TemplateResult {
  // It is spoken through the live region instead.
  return html`<div class="verdict ${classMap({ shown: showsVerdict })}" part="verdict" aria-hidden="true">
    ${
      burst
        ? html`<p class="word">${say(`${fruit}Verdict`)}</p>
            <p class="stat">${statLine(say, burst)}</p>`
        : nothing
    }
  </div>`;
}

function commentary(view: PressView): TemplateResult {
  const {
    say,
    fruit,
    display: { burst, squash },
  } = view;
  const key = burst ? 'playHint' : (CAPTIONS.find(([from]) => squash > from)?.[1] ?? 'readyHint');
  const next = (): void => view.choose(FRUITS[(FRUITS.indexOf(fruit) + 1) % FRUITS.length]);
  return html`<div class="commentary">
    <p aria-live="polite">${say(key)}</p>
    ${burst ? html`<div class="encore">${button(say('again'), view.reset)}${button(say('next'), next)}</div>` : nothing}
  </div>`;
}

function levers(view: PressView): TemplateResult {
  const {
    say,
    display: { pressure, isPressing },
  } = view;
  return html`<div class="levers ${classMap({ strained: pressure >= RED_ZONE })}">
    <p class="readouts" part="readouts" aria-hidden="true">
      <b>${Math.round(pressure)}</b> <span class="label">${say('pressureUnit')}</span>
    </p>
    <div class="dial">
      ${dial(pressure, say('pressure'), say('pressureUnit'))}
      <button type="button" class="hold ${classMap({ down: isPressing })}" part="hold" aria-label=${say('holdLabel')}>
        ${say('hold')}
      </button>
    </div>
    ${view.paused ? button(say('resume'), view.resume, 'raise') : html`<button type="button" class="raise" @click=${view.raise}>${RAISE_ICON}<span>${say('raise')}</span></button>`}
  </div>`;
}

export function minimalInterface(view: PressView): TemplateResult {
  return html`${verdict(view)}
    <fieldset class="toolbar" part="toolbar" aria-label=${view.say('controls')} ?disabled=${view.disabled}>
      ${levers(view)}
      <div class="switches">${switches(view)}</div>
    </fieldset>`;
}

export function fullInterface(view: PressView): TemplateResult {
  const { say } = view;
  const fruits = FRUITS.map((value) => ({ value, label: say(value), picture: FRUIT_ICONS[value] }));
  return html`${masthead(view)}
    <fieldset class="switches" ?disabled=${view.disabled}>${switches(view)}</fieldset>
    ${verdict(view)}
    <fieldset class="deck" part="panel" aria-label=${say('controls')} ?disabled=${view.disabled}>
      ${commentary(view)}${levers(view)}${picker('chips', say('fruit'), fruits, view.fruit, view.choose)}
    </fieldset>`;
}
