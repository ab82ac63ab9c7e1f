import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Specimen } from '../../src/specimens/specimen.ts';
import type { Variant } from '../../src/toys/study/catalogue.ts';
import type { FormatNumber, Translate } from '../base/messages.ts';
import type { JellyState } from '../base/state.ts';
import { KNIFE_ICON } from '../knife/icon.ts';
import { button, checkbox, picker, slider } from '../ui/controls.ts';
import { ICONS } from '../ui/icons.ts';
import { listedLayout, type ListedView, type SheetView } from '../ui/listed.ts';
import { soundButton } from '../ui/sound-button.ts';
import { titles } from '../ui/titles.ts';
import { colourField, customFields, type CustomView } from './custom-fields.ts';
import { takesColour, type Tool, varietiesOf, type Variety } from './options.ts';
import type { JellyStudyMessages } from './strings.ts';

const TOOL_ICONS: Readonly<Record<Tool, TemplateResult>> = { hand: ICONS.hand, knife: KNIFE_ICON };

/** What the panel can change. */
export interface PanelSettings {
  tool: Tool;
  variety: Variety;
  color: string;
  firmness: number;
  damping: number;
  paused: boolean;
  slowMotion: boolean;
  showMesh: boolean;
  sound: boolean;
  muted: boolean;
}

/** All that the templates know of the element. */
export interface StudyView extends ListedView, SheetView {
  readonly t: Translate<JellyStudyMessages>;
  readonly number: FormatNumber;
  readonly settings: Readonly<PanelSettings>;
  readonly tools: readonly Tool[];
  readonly variant: Variant;
  readonly custom: CustomView;
  /** The alert for a word or a file that was refused in the panel. */
  readonly problem: unknown;
  readonly state: JellyState;
  /** The volume as a share of the uncut jelly's. */
  readonly volumeLeft: number;
  readonly units: Pick<Specimen, 'centimetresPerUnit' | 'gramsPerCubicCentimetre'>;
  /** The number of joules in the unit of the kinetic readout. */
  readonly joulesPerUnit: number;
  readonly isSoundOn: boolean;
  readonly change: <Name extends keyof PanelSettings>(name: Name, value: PanelSettings[Name]) => void;
  readonly nudge: () => void;
  readonly reset: () => void;
}

const lines = (text: string): TemplateResult[] => text.split('\n').map((line) => html`<span>${line} </span>`);

function masthead({ t }: StudyView): TemplateResult {
  const { heading, caption } = titles(lines(t('heading')), lines(t('caption')));
  return html`<div class="masthead" part="masthead">
    <p class="label kicker">${t('kicker')}</p>
    ${heading}${caption}
  </div>`;
}

const hint = ({ t, settings }: StudyView): TemplateResult =>
  html`<p class="hint" part="hint">${t(`${settings.tool}Hint`)}</p>`;

function readouts({ t, number, state, volumeLeft, units, joulesPerUnit }: StudyView): TemplateResult {
  const readout = (label: string, value: string, unit: string, longest: number): TemplateResult => {
    const figure = state.renderer ? value : '–';
    const spare = '0'.repeat(Math.max(0, longest - figure.length));
    // A unit that a longer figure pushed along would count against the page as a layout shift.
    return html`<div>
      <dt class="label">${label}</dt>
      ${keyed(figure.length, html`<dd data-spare=${spare}>${figure} <small>${unit}</small></dd>`)}
    </div>`;
  };
  const kinetic = state.kineticEnergy / joulesPerUnit;
  return html`<div class="readouts" part="readouts">
    <dl class="row">
      ${readout(t('mass'), `≈ ${number(state.mass, 0)}`, t('massUnit'), 0)}
      ${readout(t('volume'), number(volumeLeft * 100, 1), t('volumeUnit'), 5)}
      ${readout(t('kinetic'), number(kinetic, kinetic < 99.9 ? 1 : 0), t('kineticUnit'), 4)}
      ${readout(t('pieces'), number(state.pieces), '', 2)}
    </dl>
    <p class="footnote">
      ${t('scale', { centimetres: units.centimetresPerUnit, density: units.gramsPerCubicCentimetre })}
    </p>
  </div>`;
}

function toolPicker({ t, tools, settings, change }: StudyView): unknown {
  if (tools.length < 2) return nothing;
  const options = tools.map((value) => ({ value, label: t(value), picture: TOOL_ICONS[value] }));
  return picker('segmented', t('tool'), options, settings.tool, (tool) => change('tool', tool));
}

const sound = ({ t, settings, isSoundOn, change }: StudyView): unknown =>
  settings.sound ? soundButton(t('sound'), isSoundOn, (muted) => change('muted', muted)) : nothing;

/** A jelly that can be dyed also has a colour field. A colour beats the variety, until a variety is picked. */
function varietyPicker({ t, variant, settings, custom, change }: StudyView): TemplateResult {
  const canBeDyed = takesColour(variant);
  const varieties = varietiesOf(variant).map((value) => ({
    value,
    label: t(value === 'cara-cara' ? 'caraCara' : value),
    picture: html`<i class="swatch ${value}"></i>`,
  }));
  const current = canBeDyed && settings.color ? null : settings.variety;
  const swatches = picker('swatches row', t('variety'), varieties, current, (variety): void => {
    if (canBeDyed) change('color', '');
    change('variety', variety);
  });
  return html`<div class=${canBeDyed ? 'variety dyes' : 'variety'}>
    <p class="label" aria-hidden="true">${t('variety')}</p>
    ${swatches} ${canBeDyed ? html`<label class="any-colour">${colourField(t, custom)}${t('colour')}</label>` : nothing}
  </div>`;
}

/** Under `ui`, the tools, Reset and the sound are parts of their own, and the panel is not whole. */
function panel(view: StudyView, isWhole: boolean): TemplateResult {
  const { t, settings, change } = view;
  const tool = html`<div class="tool">
    <p class="label" aria-hidden="true">${t('tool')}</p>
    ${toolPicker(view)}
  </div>`;
  return html`<fieldset class="panel row" part="panel" aria-label=${t('controls')} ?disabled=${view.disabled}>
    <div class="group choices">
      ${isWhole && view.tools.length > 1 ? tool : nothing}
      ${view.variant === 'custom' ? customFields(t, view.custom, view.problem) : varietyPicker(view)}
    </div>
    <div class="group feel row">
      ${slider(view, 'firmness', settings.firmness, change)}${slider(view, 'damping', settings.damping, change)}
    </div>
    <div class="group actions">
      ${button(t('nudge'), view.nudge, 'primary')} ${isWhole ? button(t('reset'), view.reset) : nothing}
      ${button(t(settings.paused ? 'resume' : 'pause'), () => change('paused', !settings.paused))}
      ${isWhole ? sound(view) : nothing}
      <div class="checks">
        ${checkbox(t('slowMotion'), settings.slowMotion, (on) => change('slowMotion', on))}
        ${checkbox(t('showMesh'), settings.showMesh, (on) => change('showMesh', on))}
      </div>
    </div>
  </fieldset>`;
}

function notes({ t }: StudyView): TemplateResult {
  const topics = ['notesPhysics', 'notesLight', 'notesCut'] as const;
  const sections = topics.map(
    (topic) =>
      html`<p class="label">${t(`${topic}Title`)}</p>
        <p>${t(topic)}</p>`,
  );
  return html`<details class="notes" part="notes">
    <summary>${t('notes')}</summary>
    <div class="prose" tabindex="0" role="group" aria-label=${t('notes')}>
      <slot name="notes">${sections}</slot>
    </div>
  </details>`;
}

/** The toolbar stands in for the panel: under `controls="minimal"`, or where the panel has become a sheet. */
function toolbar(view: StudyView, hasSheet: boolean): TemplateResult {
  const { t, sheetOpen } = view;
  const opener = html`<button
    type="button"
    aria-expanded=${sheetOpen ? 'true' : 'false'}
    aria-controls="side"
    @click=${view.toggleSheet}
  >
    ${ICONS.sliders}<span>${t(sheetOpen ? 'closeControls' : 'controls')}</span>
  </button>`;
  const action = view.settings.paused
    ? button(t('resume'), () => view.change('paused', false))
    : button(t('reset'), view.reset);
  return html`<fieldset class="toolbar row" part="toolbar" aria-label=${t('controls')} ?disabled=${view.disabled}>
    ${toolPicker(view)} ${action} ${sound(view)} ${hasSheet ? opener : nothing}
  </fieldset>`;
}

export const minimalControls = (view: StudyView): TemplateResult => toolbar(view, false);

export function fullControls(view: StudyView): TemplateResult {
  return html`${masthead(view)}
    <div class="footer">${hint(view)}${readouts(view)}</div>
    ${toolbar(view, true)}
    <div class="side" id="side">${panel(view, true)}${notes(view)}</div>`;
}

export function listedControls(view: StudyView): unknown {
  const { t } = view;
  const places = {
    masthead: titles(lines(t('heading')), lines(t('caption'))),
    foot: { hint: hint(view), readouts: readouts(view) },
    bar: { tools: toolPicker(view) },
    ends: { reset: button(t('reset'), view.reset), sound: sound(view) },
    side: { settings: panel(view, false), notes: notes(view) },
  };
  return listedLayout(view, places, view);
}
