// The block's settings, in the editor's sidebar.
import type { ReactElement } from 'react';
import { type BlockAttributes, optionOf, type Options, withOption, withToy } from './attributes.ts';
import { type BlockToy, PANELS } from './config.ts';
import { controlFor, type Setting } from './controls.ts';
import { toyPicker } from './toy-picker.ts';
import { blockEditor, components, h } from './wordpress.ts';

const { PanelBody, ToggleControl } = components;

const OPEN_PANELS: readonly string[] = ['Words', 'Settings'];

/** WordPress's own colour panel, which offers the theme's palette. */
function colourPanel(settings: readonly Setting[]): ReactElement {
  const colorSettings = settings
    .filter(({ field }) => field.kind === 'colour')
    .map(({ field: { label }, value, set }) => ({ label, value, onChange: set }));
  const backdrop = settings.find(({ field }) => field.name === 'backdrop')!;
  const transparency = h(ToggleControl, {
    label: 'Let the page show through',
    checked: backdrop.value === 'transparent',
    onChange: (isOn: boolean) => backdrop.set(isOn ? 'transparent' : undefined),
  });
  const others = settings.filter(({ field }) => field.kind !== 'colour').map(controlFor);
  return h(
    blockEditor.PanelColorSettings,
    { title: 'Colours', colorSettings },
    h('div', { className: 'jelly-more-colours' }, transparency, others),
  );
}

export function inspector(toy: BlockToy, options: Options, change: (to: BlockAttributes) => void): ReactElement {
  const settings = toy.fields.map((field): Setting => ({
    field,
    value: optionOf(options, field.name),
    set: (value) => change({ tag: toy.tag, options: withOption(options, field.name, value) }),
  }));
  const panels = PANELS.map((title): ReactElement => {
    const own = settings.filter(({ field }) => field.panel === title);
    if (title === 'Colours') return colourPanel(own);
    return h(PanelBody, { title, initialOpen: OPEN_PANELS.includes(title) }, own.map(controlFor));
  });
  const picker = toyPicker(toy, (chosen) => change(withToy(chosen, options)));
  return h(blockEditor.InspectorControls, null, h(PanelBody, { title: 'Toy' }, picker), ...panels);
}
