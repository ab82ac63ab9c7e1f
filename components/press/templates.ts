import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Gummy } from '../../src/toys/press/catalogue.ts';
import type { PressDisplay } from '../../src/toys/press/press.ts';
import type { FormatNumber, Translate } from '../base/messages.ts';
import { button, picker } from '../ui/controls.ts';
import { icon, ICONS } from '../ui/icons.ts';
import { listedLayout, type ListedView } from '../ui/listed.ts';
import { titles } from '../ui/titles.ts';
import { dial, RED_ZONE } from './dial.ts';
import { FRUIT_ICONS } from './fruit-icons.ts';
import type { JellyPressMessages } from './strings.ts';

/** All that the templates know of the element. */
export interface PressView extends ListedView {
  readonly t: Translate<JellyPressMessages>;
  readonly number: FormatNumber;
  readonly fruit: Gummy;
  readonly offered: readonly Gummy[];
  /** The words of the page's own jelly, if it is made of words. */
  readonly words: string;
  readonly verdict: string;
  /** Whether the reader has called the verdict back after it faded. */
  readonly isRecalled: boolean;
  readonly toggleRecall: () => void;
  readonly isSoundOn: boolean;
  readonly paused: boolean;
  /** What to do first, which depends on whether the red button shows. */
  readonly readyHint: string;
  readonly display: PressDisplay;
  readonly choose: (fruit: Gummy) => void;
  readonly toggleSound: () => void;
  readonly resume: () => void;
  readonly raise: () => void;
  readonly reset: () => void;
}

const VERDICT_ICON = icon('M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12h5');
const RAISE_ICON = icon('M12 20V8m-5 5 5-5 5 5M5 4h14');

/** A verdict with more characters than this is set smaller. */
const LONG_VERDICT = 17;

/** Each caption, with the squash that it starts at. Even the highest is reached before any jelly can burst. */
const CAPTIONS = [
  [0.48, 'squash6'],
  [0.41, 'squash5'],
  [0.32, 'squash4'],
  [0.21, 'squash3'],
  [0.09, 'squash2'],
  [0, 'squash1'],
] as const;

/** Words the pressure and the squash at which the jelly burst. */
export const burstFigures = (
  t: Translate<JellyPressMessages>,
  { pressure, squash }: { pressure: number; squash: number },
): string => {
  const percent = Math.round(squash * 100);
  return t('stat', { pressure: Math.round(pressure), percent, height: 100 - percent });
};

function pressTitles({ t }: PressView): ReturnType<typeof titles> {
  const words = t('heading').trim().split(/\s+/);
  const heading = html`<span>${words.slice(0, -1).join(' ')}</span> <span class="hazard">${words.slice(-1)[0]}</span>`;
  return titles(heading, t('caption'));
}

function switches(view: PressView): Record<'reset' | 'sound', TemplateResult> {
  const { t, isSoundOn } = view;
  return {
    reset: html`<button type="button" @click=${view.reset}>${ICONS.reset}<span>${t('reset')}</span></button>`,
    sound: html`<button
      type="button"
      class="sound"
      aria-pressed=${isSoundOn ? 'true' : 'false'}
      @click=${view.toggleSound}
    >
      ${isSoundOn ? ICONS.sound : ICONS.muted}<span>${t('sound')}</span>
    </button>`,
  };
}

const showsVerdict = ({ display, isRecalled }: PressView): boolean => display.showsVerdict || isRecalled;

function verdict(view: PressView): TemplateResult {
  const { t, verdict: words, isRecalled } = view;
  const { burst } = view.display;
  // Screen readers get the verdict through the live region, unless it is called back.
  return html`<div
      class="verdict ${classMap({ shown: showsVerdict(view) })}"
      part="verdict"
      aria-hidden=${isRecalled ? 'false' : 'true'}
    >
      ${
        burst
          ? html`<p class="word ${classMap({ long: words.length > LONG_VERDICT })}">
                <span class="fit">${words}</span>
              </p>
              <p class="stat">${burstFigures(t, burst)}</p>`
          : nothing
      }
    </div>
    ${burst && !view.display.showsVerdict ? recallButton(view) : nothing}`;
}

const recallButton = ({ t, isRecalled, toggleRecall }: PressView): TemplateResult =>
  html`<button
    type="button"
    class="recall"
    title=${t('verdict')}
    aria-label=${t('verdict')}
    aria-expanded=${isRecalled ? 'true' : 'false'}
    @click=${toggleRecall}
  >
    ${VERDICT_ICON}
  </button>`;

function commentary(view: PressView): TemplateResult {
  const { t, fruit, offered, shows } = view;
  const { burst, squash } = view.display;
  const key = burst ? 'playHint' : CAPTIONS.find(([from]) => squash > from)?.[1];
  const next = (): void => view.choose(offered[(offered.indexOf(fruit) + 1) % offered.length]);
  const encore = html`<div class="encore">
    ${shows('reset') ? button(t('again'), view.reset) : nothing}${shows('settings') ? button(t('next'), next) : nothing}
  </div>`;
  return html`<div class="commentary" part="hint">
    <p aria-live="polite">${key ? t(key) : view.readyHint}</p>
    ${burst && (shows('reset') || shows('settings')) ? encore : nothing}
  </div>`;
}

function readout({ t, number, display: { pressure } }: PressView): TemplateResult {
  return html`<p class="readouts ${classMap({ strained: pressure >= RED_ZONE })}" part="readouts" aria-hidden="true">
    <b>${number(Math.round(pressure))}</b> <span class="label">${t('pressureUnit')}</span>
  </p>`;
}

/** Renders the dial with the HOLD button inside it, and Raise. */
function levers(view: PressView): TemplateResult {
  const { t } = view;
  const { pressure, isPressing } = view.display;
  const action = view.paused
    ? button(t('resume'), view.resume, 'raise')
    : html`<button type="button" class="raise" @click=${view.raise}>${RAISE_ICON}<span>${t('raise')}</span></button>`;
  return html`<div class="dial ${classMap({ strained: pressure >= RED_ZONE })}">
      ${dial(pressure, t('pressure'), t('pressureUnit'), view.number)}
      <button type="button" class="hold ${classMap({ down: isPressing })}" part="hold" aria-label=${t('holdLabel')}>
        <span><span class="fit">${t('hold')}</span></span>
      </button>
    </div>
    ${action}`;
}

const machineControls = (view: PressView): TemplateResult =>
  html`<div class="levers">${readout(view)}${levers(view)}</div>`;

function chips({ t, fruit, offered, words, choose }: PressView): TemplateResult {
  const labelOf = (gummy: Gummy): string =>
    gummy === 'custom' ? words || t('special') : t(gummy === 'gummy-bear' ? 'bear' : gummy);
  const fruits = offered.map((value) => ({ value, label: labelOf(value), picture: FRUIT_ICONS[value] }));
  return picker('chips row', t('fruit'), fruits, fruit, choose);
}

export function minimalControls(view: PressView): TemplateResult {
  return html`${verdict(view)}
    <fieldset class="toolbar" part="toolbar" aria-label=${view.t('controls')} ?disabled=${view.disabled}>
      ${machineControls(view)}
      <div class="switches">${Object.values(switches(view))}</div>
    </fieldset>`;
}

export function fullControls(view: PressView): TemplateResult {
  const { t } = view;
  return html`<div class="masthead ${classMap({ replaced: showsVerdict(view) })}" part="masthead">
      ${Object.values(pressTitles(view))}
    </div>
    <fieldset class="switches" ?disabled=${view.disabled}>${Object.values(switches(view))}</fieldset>
    ${verdict(view)}
    <fieldset class="deck row" part="panel" aria-label=${t('controls')} ?disabled=${view.disabled}>
      ${commentary(view)}${machineControls(view)}${chips(view)}
    </fieldset>`;
}

export function listedControls(view: PressView): unknown {
  return [
    view.shows('hint') ? verdict(view) : nothing,
    listedLayout(view, {
      masthead: pressTitles(view),
      foot: { hint: commentary(view) },
      bar: { readouts: readout(view), tools: levers(view), settings: html`<div part="panel">${chips(view)}</div>` },
      ends: switches(view),
    }),
  ];
}
