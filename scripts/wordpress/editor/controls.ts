// A control for each kind of setting.
import type { ReactElement, ReactNode } from 'react';
import type { BlockField } from './config.ts';
import { blockEditor, components, Fragment, h } from './wordpress.ts';

const { Button, CheckboxControl, RangeControl, SelectControl, TextControl, ToggleControl } = components;
const { MediaUpload, MediaUploadCheck } = blockEditor;

export interface Setting {
  readonly field: BlockField;
  /** Undefined while the option is unset. */
  readonly value: string | undefined;
  readonly set: (value: string | undefined) => void;
}

/** The terms of `camera-orbit`. A term that is `auto` has its slider at `rest`. */
const ORBIT_TERMS = [
  { label: 'Turn', unit: 'deg', min: -180, max: 180, rest: 0 },
  { label: 'Tilt', unit: 'deg', min: 0, max: 90, rest: 55 },
  { label: 'Distance', unit: '%', min: 50, max: 200, rest: 100 },
];

const inWords = (keyword: string): string => keyword.charAt(0).toUpperCase() + keyword.slice(1).replaceAll('-', ' ');
const group = (label: string, ...children: ReactNode[]): ReactElement =>
  h('fieldset', null, h('legend', null, label), ...children);

function text({ field: { label, fallback }, value = '', set }: Setting, more: object = {}): ReactElement {
  const onChange = (typed: string): void => set(typed || undefined);
  return h(TextControl, { label, value, placeholder: fallback, onChange, ...more });
}

function choice({ field: { label, options = [], optionLabels, fallback }, value, set }: Setting): ReactElement {
  return h(SelectControl, {
    label,
    value: value ?? fallback ?? '',
    options: options.map((option) => ({ value: option, label: optionLabels?.[option] ?? inWords(option) })),
    onChange: (chosen: string) => set(chosen || undefined),
  });
}

function flag({ field: { label }, value, set }: Setting): ReactElement {
  const onChange = (isOn: boolean): void => set(isOn ? '' : undefined);
  return h(ToggleControl, { label, checked: value !== undefined, onChange });
}

/** A slider cannot show "unset", so a number with no default is typed. */
function number(setting: Setting): ReactElement {
  const { field, value, set } = setting;
  const [min = -Infinity, max = Infinity, step] = field.range ?? [];
  if (Number.isNaN(Number(field.fallback))) {
    const onBlur = (): void => {
      if (value) set(String(Math.min(Math.max(step === 1 ? Math.round(Number(value)) : Number(value), min), max)));
    };
    return text(setting, { type: 'number', min, max, step, onBlur });
  }
  const onChange = (chosen?: number): void => set(chosen?.toString());
  return h(RangeControl, { label: field.label, value: Number(value ?? field.fallback), min, max, step, onChange });
}

function list({ field: { label, options = [], fallback = '', canBeEmpty }, value, set }: Setting): ReactElement {
  const ticked = (value ?? fallback).split(' ');
  const tick = (option: string, isOn: boolean): void => {
    const chosen = options.filter((each) => (each === option ? isOn : ticked.includes(each))).join(' ');
    set(chosen || canBeEmpty ? chosen : undefined);
  };
  const boxes = options.map((option) =>
    h(CheckboxControl, {
      label: inWords(option),
      checked: ticked.includes(option),
      onChange: (isOn: boolean) => tick(option, isOn),
    }),
  );
  const isChoosing = !canBeEmpty || value !== undefined;
  const onChange = (isOn: boolean): void => set(isOn ? options.join(' ') : undefined);
  return group(
    label,
    canBeEmpty && h(ToggleControl, { label: 'Choose them one by one', checked: isChoosing, onChange }),
    isChoosing && h('div', { className: 'jelly-ticks' }, ...boxes),
  );
}

function orbit({ field, value = 'auto auto auto', set }: Setting): ReactElement {
  const terms = value.split(' ');
  const sliders = ORBIT_TERMS.map(({ label, unit, min, max, rest }, index): ReactElement => {
    const onChange = (chosen?: number): void => {
      const changed = terms.with(index, chosen === undefined ? 'auto' : chosen + unit);
      set(changed.every((term) => term === 'auto') ? undefined : changed.join(' '));
    };
    const shown = terms[index] === 'auto' ? undefined : Number.parseFloat(terms[index]);
    return h(RangeControl, { label, min, max, value: shown, initialPosition: rest, allowReset: true, onChange });
  });
  return group(field.label, ...sliders);
}

function address(setting: Setting): ReactElement {
  const picker = h(MediaUpload, {
    title: 'Choose a logo',
    allowedTypes: ['image'],
    onSelect: ({ url }: { url: string }) => setting.set(url),
    render: ({ open }: { open: () => void }) =>
      h(Button, { variant: 'secondary', onClick: open }, 'Logo from the Media Library'),
  });
  return h(Fragment, null, text(setting), h(MediaUploadCheck, null, picker));
}

const CONTROLS: Readonly<Record<BlockField['kind'], (setting: Setting) => ReactElement>> = {
  text,
  choice,
  flag,
  number,
  list,
  orbit,
  address,
  colour: text,
  colours: (setting) => text(setting, { help: 'Colours between commas, such as hotpink, orange, #2af' }),
};

export const controlFor = (setting: Setting): ReactElement =>
  h('div', { key: setting.field.name, className: 'jelly-field' }, CONTROLS[setting.field.kind](setting));
