import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { PALETTE_NAMES, type PaletteName } from '../../src/specimens/rainbow-cake/layers.ts';
import { type Tool, TOOLS } from '../../src/toys/cake/catalogue.ts';
import type { Say } from '../base/messages.ts';
import { button, checkbox, picker, slider } from '../ui/controls.ts';
import { icon, ICONS } from '../ui/icons.ts';
import type { JellyCakeMessages } from './strings.ts';

/** What the toolbox can change. */
export interface ToolboxSettings {
  tool: Tool;
  firmness: number;
  wobble: number;
  palette: PaletteName;
  paused: boolean;
  slowMotion: boolean;
  lightsOff: boolean;
  muted: boolean;
  cinema: boolean;
}

/** All that the templates know of the element. */
export interface CakeView {
  readonly say: Say<JellyCakeMessages>;
  readonly settings: Readonly<ToolboxSettings>;
  readonly disabled: boolean;
  readonly showsHint: boolean;
  readonly sheetOpen: boolean;
  readonly change: <Name extends keyof ToolboxSettings>(name: Name, value: ToolboxSettings[Name]) => void;
  readonly reset: () => void;
  readonly toggleSheet: () => void;
}

const TOOL_ICONS: Readonly<Record<Tool, TemplateResult>> = {
  hand: ICONS.hand,
  knife: ICONS.knife,
  torch: icon(
    'M12 2.5c.6 3.6 6 6.2 6 12a6 6 0 0 1-12 0c0-2.2 1-3.8 2.3-5.2.3 1.2.9 1.9 1.7 2.2C9.6 8 10.4 5 12 2.5zM12 20.5a2.4 2.4 0 0 1-2.4-2.5c0-1.5 1.4-2.2 2.4-3.8 1 1.6 2.4 2.3 2.4 3.8a2.4 2.4 0 0 1-2.4 2.5z',
  ),
  blow: icon('M3 9h10.5a2.7 2.7 0 1 0-2.6-3.4M2 12.5h16.5a2.9 2.9 0 1 0-2.7-4M4 16h11a2.6 2.6 0 1 1-2.5 3.3'),
};
const CINEMA_ICON = icon('M4 9V5h4m8 0h4v4m0 6v4h-4m-8 0H4v-4');

function iconButton(label: string, picture: TemplateResult, press: () => void): TemplateResult {
  return html`<button type="button" class="round" aria-label=${label} title=${label} @click=${press}>
    ${picture}
  </button>`;
}

function tools({ say, settings, change }: CakeView): TemplateResult {
  const options = TOOLS.map((value, index) => ({
    value,
    label: say(value),
    picture: html`${TOOL_ICONS[value]}<kbd aria-hidden="true">${index + 1}</kbd>`,
  }));
  return picker('tiles', say('tool'), options, settings.tool, (tool) => change('tool', tool));
}

function soundButton({ say, settings: { muted }, change }: CakeView): TemplateResult {
  return html`<button
    type="button"
    class="round"
    aria-label=${say('sound')}
    title=${say('sound')}
    aria-pressed=${muted ? 'false' : 'true'}
    @click=${(): void => change('muted', !muted)}
  >
    ${muted ? ICONS.muted : ICONS.sound}
  </button>`;
}

function settingsOf(view: CakeView): TemplateResult {
  const { say, settings, change } = view;
  const palettes = PALETTE_NAMES.map((value) => ({
    value,
    label: say(value),
    picture: html`<i class="stripes ${value}"></i>`,
  }));
  return html`<div class="settings" id="settings">
    ${slider(say, 'firmness', settings.firmness, change)}${slider(say, 'wobble', settings.wobble, change)}
    <div class="colours">
      <p class="label" aria-hidden="true">${say('palette')}</p>
      ${picker('pills', say('palette'), palettes, settings.palette, (palette) => change('palette', palette))}
    </div>
    <div class="switches">
      ${checkbox(say('slowMotion'), settings.slowMotion, (on) => change('slowMotion', on))}${checkbox(say('lightsOff'), settings.lightsOff, (on) => change('lightsOff', on))}
    </div>
    <div class="actions">
      ${button(say('reset'), view.reset, 'wide')}${button(say(settings.paused ? 'resume' : 'pause'), () => change('paused', !settings.paused))}
      ${soundButton(view)}${iconButton(say('cinema'), CINEMA_ICON, () => change('cinema', true))}
    </div>
  </div>`;
}

export function cinemaInterface({ say, change }: CakeView): TemplateResult {
  return button(say('leaveCinema'), () => change('cinema', false), 'leave');
}

export function minimalInterface(view: CakeView): TemplateResult {
  const { say, settings, change } = view;
  return html`<fieldset class="toolbar card" part="toolbar" aria-label=${say('toolbox')} ?disabled=${view.disabled}>
    ${tools(view)}${settings.paused ? button(say('resume'), () => change('paused', false)) : iconButton(say('reset'), ICONS.reset, view.reset)}${soundButton(view)}
  </fieldset>`;
}

export function fullInterface(view: CakeView): TemplateResult {
  const { say, sheetOpen, settings } = view;
  return html`<div class="masthead" part="masthead">
      <div class="heading"><slot name="heading">${say('heading')}</slot></div>
      <div class="caption"><slot name="caption">${say('caption')}</slot></div>
    </div>
    ${view.disabled ? nothing : html`<p class="hint ${classMap({ faded: !view.showsHint })}" part="hint">${say(`${settings.tool}Hint`)}</p>`}
    <fieldset class="toolbox card" part="panel" aria-label=${say('toolbox')} ?disabled=${view.disabled}>
      <p class="title" aria-hidden="true">${say('toolbox')}</p>
      ${tools(view)}
      <button
        type="button"
        class="round opener"
        aria-label=${say('controls')}
        aria-expanded=${sheetOpen ? 'true' : 'false'}
        aria-controls="settings"
        @click=${view.toggleSheet}
      >
        ${ICONS.sliders}
      </button>
      ${settingsOf(view)}
    </fieldset>`;
}
