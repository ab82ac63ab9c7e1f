import { expect } from 'chai';
import { logged } from '../../support/stubs.js';
import { declared } from '../../support/element.js';

const CHOICES = {
  controls: ['full', 'minimal', 'none'],
  gestures: ['cooperative', 'greedy'],
  loading: ['lazy', 'eager'],
  quality: ['auto', 'high', 'medium', 'low'],
  renderer: ['auto', 'webgpu', 'webgl2'],
  clock: ['auto', 'manual'],
  variant: ['melon-slice', 'whole-melon', 'whole-orange', 'gummy-bear', 'custom'],
  pose: ['flat', 'stand'],
  idle: ['still', 'wobble'],
  hover: ['none', 'poke'],
  variety: ['crimson', 'golden', 'rose'],
  tool: ['hand', 'knife'],
};
const FLAGS = {
  paused: 'paused',
  'slow-motion': 'slowMotion',
  'show-mesh': 'showMesh',
  sound: 'sound',
  muted: 'muted',
  'disable-orbit': 'disableOrbit',
  'disable-zoom': 'disableZoom',
};
const FRACTIONS = ['firmness', 'damping'];

const spellingsOf = (value) => [
  value,
  value.toUpperCase(),
  ` ${value}\u00A0`,
  `”${value}”`,
  `'${value}'`,
  `‘${value}’`,
  value.replace('-', ' '),
  value.replace('-', '_'),
  value.replace('e', 'é'),
];

describe('attributes', () => {
  let study, warnings;

  function read(attribute, text, property = attribute) {
    study.setAttribute(attribute, text);
    return study[property];
  }

  beforeEach(() => {
    warnings = logged('warn');
    study = document.createElement('jelly-study');
  });

  it('offer editors only the variants that the element takes', () => {
    const { type } = declared('jelly-study').attributes.find(({ name }) => name === 'variant');
    expect(type.text.match(/[\w-]+/g)).to.have.members(CHOICES.variant);
  });

  it('are the ones in the manifest, and a default writes none', () => {
    const listed = declared('jelly-study').attributes.map(({ name }) => name);
    expect(study.constructor.observedAttributes).to.have.members(listed);
    expect(listed).to.have.members([
      ...Object.keys({ ...CHOICES, ...FLAGS }),
      ...FRACTIONS,
      'seed',
      'poster',
      'alt',
      'messages',
      'text',
      'src',
      'color',
      'colors',
      'ui',
      'tools',
      'restore',
      'camera-orbit',
    ]);
    expect(study.getAttributeNames()).to.be.empty;
  });

  for (const [name, values] of Object.entries(CHOICES)) {
    it(`${name} takes each value in any spelling, and its default when removed`, () => {
      expect(study[name]).to.equal(values[0]);
      for (const value of values) for (const text of spellingsOf(value)) expect(read(name, text), text).to.equal(value);
      study.removeAttribute(name);
      expect(study[name]).to.equal(values[0]);
      expect(warnings).to.be.empty;
    });

    it(`${name} warns once of a bad value, saying what it accepts`, () => {
      study[name] = values.at(-1);
      expect([read(name, 'banana'), read(name, 'banana')]).to.deep.equal([values[0], values[0]]);
      expect(warnings).to.have.length(1);
      for (const words of ['<jelly-study>', name, 'banana', ...values]) expect(warnings[0]).to.include(words);
    });
  }

  for (const [attribute, property] of Object.entries(FLAGS)) {
    it(`${attribute} is true when present, unless it says false`, () => {
      expect(study[property]).to.be.false;
      for (const text of ['false', ' FALSE ', '”false”']) expect(read(attribute, text, property), text).to.be.false;
      for (const text of ['', 'true', attribute]) expect(read(attribute, text, property), text).to.be.true;
      study.removeAttribute(attribute);
      expect(study[property]).to.be.false;
    });
  }

  for (const name of FRACTIONS) {
    it(`${name} takes commas and percentages, and clamps`, () => {
      const readings = {
        0.25: 0.25,
        '0,25': 0.25,
        '.3': 0.3,
        '70%': 0.7,
        '12,5 %': 0.125,
        '“0.8”': 0.8,
        7: 1,
        '-2': 0,
        '−2': 0,
        '250%': 1,
        '': 0.5,
      };
      for (const [text, value] of Object.entries(readings)) expect(read(name, text), text).to.equal(value);
      expect(warnings).to.be.empty;
    });

    it(`${name} warns of what is not a finite number`, () => {
      const values = ['firm', '0.5.1', '0x1', NaN, Infinity, {}];
      for (const value of values) expect(Object.assign(study, { [name]: 1 }, { [name]: value })[name]).to.equal(0.5);
      expect(warnings).to.have.length(values.length);
      for (const warning of warnings) expect(warning).to.include(name).and.include('from 0 to 1');
    });
  }

  it('seed takes whole numbers only', () => {
    expect(['42', ' -7 ', '“3”', '0', '', '1.5'].map((text) => read('seed', text))).to.deep.equal([
      42,
      -7,
      3,
      0,
      null,
      null,
    ]);
    expect(warnings).to.have.length(1);
  });

  it('alt and poster keep their case', () => {
    expect(read('alt', ' A “Red” slice ')).to.equal('A “Red” slice');
    expect(read('poster', '”/Pictures/Slice.JPG”')).to.equal('/Pictures/Slice.JPG');
  });

  it('another fruit’s variety quietly gives the first', () => {
    expect(read('variety', 'Cara Cara')).to.equal('crimson');
    expect(warnings).to.be.empty;
  });

  it('a value that curly quotes let the parser split gets a warning that names them', () => {
    document.createElement('div').innerHTML = '<jelly-study variant=”melon slice”></jelly-study>';
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('curly quotes');
  });

  it('properties are read as attributes are, and do not reflect', () => {
    Object.assign(study, { tool: 'Knife', firmness: '70%', paused: 'false', damping: undefined, variety: null });
    const { tool, firmness, paused, damping, variety } = study;
    expect({ tool, firmness, paused, damping, variety }).to.deep.equal({
      tool: 'knife',
      firmness: 0.7,
      paused: false,
      damping: 0.5,
      variety: 'crimson',
    });
    expect(study.getAttributeNames()).to.be.empty;
  });
});
