import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { PALETTE_NAMES, type PaletteName } from '../../src/specimens/rainbow-cake/stripes.ts';
import type { Tool } from '../../src/toys/cake/catalogue.ts';
import type { FormatNumber, Translate } from '../base/messages.ts';
import { KNIFE_ICON } from '../knife/icon.ts';
import { button, checkbox, picker, slider } from '../ui/controls.ts';
import { icon, ICONS } from '../ui/icons.ts';
import { listedLayout, type ListedView, opener, type SheetView } from '../ui/listed.ts';
import { soundButton } from '../ui/sound-button.ts';
import { titles } from '../ui/titles.ts';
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
export interface CakeView extends ListedView, SheetView {
  readonly t: Translate<JellyCakeMessages>;
  readonly number: FormatNumber;
  readonly settings: Readonly<ToolboxSettings>;
  readonly tools: readonly Tool[];
  readonly hint: string;
  readonly isSoundOn: boolean;
  readonly showsHint: boolean;
  readonly change: <Name extends keyof ToolboxSettings>(name: Name, value: ToolboxSettings[Name]) => void;
  readonly reset: () => void;
}

const TOOL_ICONS: Readonly<Record<Tool, TemplateResult>> = {
  hand: ICONS.hand,
  knife: KNIFE_ICON,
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

/** A single tool needs no picker, but Blow keeps its button, which blows while it is held. */
function toolPicker({ t, tools, settings, change }: CakeView): unknown {
  if (tools.length === 1)
    return tools[0] === 'blow'
      ? html`<button type="button" class="breath" value="blow">${TOOL_ICONS.blow}${t('blow')}</button>`
      : nothing;
  const options = tools.map((value, index) => ({
    value,
    label: t(value),
    picture: html`${TOOL_ICONS[value]}<kbd aria-hidden="true">${index + 1}</kbd>`,
  }));
  return picker('tiles row', t('tool'), options, settings.tool, (tool) => change('tool', tool));
}

const soundSwitch = ({ t, isSoundOn, change }: CakeView): TemplateResult =>
  soundButton(t('sound'), isSoundOn, (muted) => change('muted', muted));

/** Under `ui`, Reset and the sound are parts of their own, and the panel is not whole. */
function settingsPanel(view: CakeView, isWhole: boolean): TemplateResult {
  const { t, settings, change } = view;
  const palettes = PALETTE_NAMES.map((value) => ({
    value,
    label: t(value),
    picture: html`<i class="stripes ${value}"></i>`,
  }));
  const slowMotion = checkbox(t('slowMotion'), settings.slowMotion, (on) => change('slowMotion', on));
  const lightsOff = checkbox(t('lightsOff'), settings.lightsOff, (on) => change('lightsOff', on));
  const pause = button(
    t(settings.paused ? 'resume' : 'pause'),
    () => change('paused', !settings.paused),
    isWhole ? '' : 'wide',
  );
  return html`<div class="settings row" id="settings">
    ${slider(view, 'firmness', settings.firmness, change)}${slider(view, 'wobble', settings.wobble, change)}
    <div class="colours">
      <p class="label" aria-hidden="true">${t('palette')}</p>
      ${picker('pills', t('palette'), palettes, settings.palette, (palette) => change('palette', palette))}
    </div>
    <div class="switches">${slowMotion}${lightsOff}</div>
    <div class="actions">
      ${isWhole ? button(t('reset'), view.reset, 'wide') : nothing}${pause}
      ${isWhole ? soundSwitch(view) : nothing}${iconButton(t('cinema'), CINEMA_ICON, () => change('cinema', true))}
    </div>
  </div>`;
}

function hint(view: CakeView): TemplateResult {
  return html`<p class="hint ${classMap({ faded: !view.showsHint })}" part="hint">${view.hint}</p>`;
}

export function cinemaControls({ t, change }: CakeView): TemplateResult {
  return button(t('leaveCinema'), () => change('cinema', false), 'leave');
}

export function minimalControls(view: CakeView): TemplateResult {
  const { t, settings, change } = view;
  const action = settings.paused
    ? button(t('resume'), () => change('paused', false))
    : iconButton(t('reset'), ICONS.reset, view.reset);
  return html`<fieldset class="toolbar card" part="toolbar" aria-label=${t('toolbox')} ?disabled=${view.disabled}>
    ${toolPicker(view)}${action}${soundSwitch(view)}
  </fieldset>`;
}

export function fullControls(view: CakeView): TemplateResult {
  const { t } = view;
  return html`<div class="masthead" part="masthead">${Object.values(titles(t('heading'), t('caption')))}</div>
    ${view.disabled ? nothing : hint(view)}
    <fieldset class="toolbox card" part="panel" aria-label=${t('toolbox')} ?disabled=${view.disabled}>
      <p class="title" aria-hidden="true">${t('toolbox')}</p>
      ${toolPicker(view)}${opener(t('controls'), 'settings', view)}${settingsPanel(view, true)}
    </fieldset>`;
}

export function listedControls(view: CakeView): unknown {
  const { t, disabled } = view;
  const places = {
    masthead: titles(t('heading'), t('caption')),
    foot: { hint: disabled ? nothing : html`<div class="line">${hint(view)}</div>` },
    bar: { tools: toolPicker(view) },
    ends: { reset: iconButton(t('reset'), ICONS.reset, view.reset), sound: soundSwitch(view) },
    side: {
      settings: html`<fieldset part="panel" aria-label=${t('toolbox')} ?disabled=${disabled}>
        ${settingsPanel(view, false)}
      </fieldset>`,
    },
  };
  return listedLayout(view, places, view);
}
