import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { CUSTOM_UNITS, FLAVOURS } from '../../src/specimens/custom/index.ts';
import { SPECIMENS, type Variant } from '../../src/toys/study/catalogue.ts';
import type { Say } from '../base/messages.ts';
import type { JellyState } from '../base/state.ts';
import { button, checkbox, picker, slider } from '../ui/controls.ts';
import { ICONS } from '../ui/icons.ts';
import { customFields, type CustomView } from './custom/fields.ts';
import type { JellyStudyMessages } from './strings.ts';

export const TOOLS = ['hand', 'knife'] as const;
export const VARIETIES = ['crimson', 'golden', 'rose', 'navel', 'blood', 'cara-cara'] as const;
export type Variety = (typeof VARIETIES)[number];

export const varietiesOf = (variant: Variant): Variety[] =>
  VARIETIES.filter((name) => name in (variant === 'custom' ? FLAVOURS : SPECIMENS[variant].varieties));

/** What the panel can change. */
export interface PanelSettings {
  tool: (typeof TOOLS)[number];
  variety: Variety;
  firmness: number;
  damping: number;
  paused: boolean;
  slowMotion: boolean;
  showMesh: boolean;
}

/** All that the templates know of the element. */
export interface StudyView {
  readonly say: Say<JellyStudyMessages>;
  readonly settings: Readonly<PanelSettings>;
  readonly variant: Variant;
  readonly custom: CustomView;
  readonly state: JellyState;
  /** The size of the unit that the kinetic readout is in. */
  readonly joulesPerUnit: number;
  readonly disabled: boolean;
  readonly sheetOpen: boolean;
  readonly change: <Name extends keyof PanelSettings>(name: Name, value: PanelSettings[Name]) => void;
  readonly nudge: () => void;
  readonly reset: () => void;
  readonly toggleSheet: () => void;
}

function masthead({ say }: StudyView): TemplateResult {
  const lines = (text: string): TemplateResult[] => text.split('\n').map((line) => html`<span>${line} </span>`);
  return html`<div class="masthead" part="masthead">
    <p class="label kicker">${say('kicker')}</p>
    <div class="heading"><slot name="heading">${lines(say('heading'))}</slot></div>
    <div class="caption"><slot name="caption">${lines(say('caption'))}</slot></div>
  </div>`;
}

function readouts({ say, state, variant, settings, joulesPerUnit }: StudyView): TemplateResult {
  const specimen = variant === 'custom' ? CUSTOM_UNITS : SPECIMENS[variant];
  const readout = (label: string, value: string, unit: string): TemplateResult => {
    const figure = state.renderer ? value : '–';
    // A unit that a longer figure pushed along would count against the page as a layout shift.
    return html`<div>
      <dt class="label">${label}</dt>
      ${keyed(figure.length, html`<dd>${figure} <small>${unit}</small></dd>`)}
    </div>`;
  };
  const kinetic = state.kineticEnergy / joulesPerUnit;
  return html`<div class="footer">
    <p class="hint">${say(settings.tool === 'knife' ? 'knifeHint' : 'handHint')}</p>
    <div class="readouts" part="readouts">
      <dl>
        ${readout(say('mass'), `≈ ${state.mass.toFixed(0)}`, say('massUnit'))}
        ${readout(say('volume'), (state.volumeRatio * 100).toFixed(1), say('volumeUnit'))}
        ${readout(say('kinetic'), kinetic.toFixed(kinetic < 99.9 ? 1 : 0), say('kineticUnit'))}
        ${readout(say('pieces'), String(state.pieces), '')}
      </dl>
      <p class="footnote">
        ${say('scale', { centimetres: specimen.centimetresPerUnit, density: specimen.gramsPerCubicCentimetre })}
      </p>
    </div>
  </div>`;
}

function toolPicker({ say, settings, change }: StudyView): TemplateResult {
  const options = TOOLS.map((value) => ({ value, label: say(value), picture: ICONS[value] }));
  return picker('segmented', say('tool'), options, settings.tool, (tool) => change('tool', tool));
}

function varietyPicker({ say, variant, settings, change }: StudyView): TemplateResult {
  const varieties = varietiesOf(variant).map((value) => ({
    value,
    label: say(value === 'cara-cara' ? 'caraCara' : value),
    picture: html`<i class="swatch ${value}"></i>`,
  }));
  return html`<div class="variety">
    <p class="label" aria-hidden="true">${say('variety')}</p>
    ${picker('swatches', say('variety'), varieties, settings.variety, (variety) => change('variety', variety))}
  </div>`;
}

function panel(view: StudyView): TemplateResult {
  const { say, settings, change } = view;
  return html`<fieldset class="panel" part="panel" aria-label=${say('controls')} ?disabled=${view.disabled}>
    <div class="group choices">
      <div class="tool">
        <p class="label" aria-hidden="true">${say('tool')}</p>
        ${toolPicker(view)}
      </div>
      ${view.variant === 'custom' ? customFields(say, view.custom) : varietyPicker(view)}
    </div>
    <div class="group feel">
      ${slider(say, 'firmness', settings.firmness, change)}${slider(say, 'damping', settings.damping, change)}
    </div>
    <div class="group actions">
      ${button(say('nudge'), view.nudge, 'primary')} ${button(say('reset'), view.reset)}
      ${button(say(settings.paused ? 'resume' : 'pause'), () => change('paused', !settings.paused))}
      <div class="checks">
        ${checkbox(say('slowMotion'), settings.slowMotion, (on) => change('slowMotion', on))}
        ${checkbox(say('showMesh'), settings.showMesh, (on) => change('showMesh', on))}
      </div>
    </div>
  </fieldset>`;
}

function notes({ say }: StudyView): TemplateResult {
  const topics = ['notesPhysics', 'notesLight', 'notesCut'] as const;
  return html`<details class="notes" part="notes">
    <summary>${say('notes')}</summary>
    <div class="prose" tabindex="0" role="group" aria-label=${say('notes')}>
      <slot name="notes"
        >${topics.map(
          (topic) =>
            html`<p class="label">${say(`${topic}Title`)}</p>
              <p>${say(topic)}</p>`,
        )}</slot
      >
    </div>
  </details>`;
}

/** Stands in for the panel: under `controls="minimal"`, or where the panel has become a sheet. */
function toolbar(view: StudyView, hasSheet: boolean): TemplateResult {
  const { say, sheetOpen } = view;
  const opener = html`<button
    type="button"
    aria-expanded=${sheetOpen ? 'true' : 'false'}
    aria-controls="side"
    @click=${view.toggleSheet}
  >
    ${ICONS.sliders}<span>${say(sheetOpen ? 'closeControls' : 'controls')}</span>
  </button>`;
  return html`<fieldset class="toolbar" part="toolbar" aria-label=${say('controls')} ?disabled=${view.disabled}>
    ${toolPicker(view)}
    ${view.settings.paused ? button(say('resume'), () => view.change('paused', false)) : button(say('reset'), view.reset)}
    ${hasSheet ? opener : nothing}
  </fieldset>`;
}

export const minimalInterface = (view: StudyView): TemplateResult => toolbar(view, false);

export function fullInterface(view: StudyView): TemplateResult {
  return html`${masthead(view)}${readouts(view)}${toolbar(view, true)}
    <div class="side" id="side">${panel(view)}${notes(view)}</div>`;
}
