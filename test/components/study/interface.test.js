import { expect } from 'chai';
import {
  control,
  cutAcross,
  CUT_SECONDS,
  declared,
  find,
  FULL,
  mount,
  mountLanded,
  namesOf,
  part,
  place,
  record,
  textOf,
} from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { refuseWebGl2 } from '../../support/stubs.js';
import { frames, until } from '../../support/waiting.js';

const DECLARED = declared('jelly-study');

describe('the study’s interface', () => {
  before(() => skipDrawing());

  const CHANGES = [
    ['Knife', 'Hand', 'tool', 'knife', 'hand'],
    ['Rosé', 'Crimson', 'variety', 'rose', 'crimson'],
    ['Pause', 'Resume', 'paused', true, false],
    ['¼ speed', '¼ speed', 'slow-motion', true, false],
    ['Show mesh', 'Show mesh', 'show-mesh', true, false],
  ];
  for (const [there, back, name, value, initial] of CHANGES) {
    it(`reflects ${name} and fires jelly-change when the user changes it`, async () => {
      const study = await mount(FULL);
      const heard = record(study);
      control(study, there).click();
      expect(study.getAttribute(name)).to.equal(value === true ? '' : value);
      await study.updateComplete;
      control(study, back).click();
      expect(study.hasAttribute(name)).to.be.false;
      expect(heard).to.deep.equal([
        ['change', { name, value }],
        ['change', { name, value: initial }],
      ]);
    });
  }

  it('follows a script’s changes, which neither reflect nor fire', async () => {
    const study = await mount(FULL);
    const heard = record(study);
    Object.assign(study, { tool: 'knife', firmness: 0.2, showMesh: true, paused: true });
    study.setAttribute('variety', 'golden');
    await study.updateComplete;
    control(study, 'Knife').click();
    expect(['Hand', 'Knife', 'Golden'].map((words) => control(study, words).ariaPressed)).to.deep.equal([
      'false',
      'true',
      'true',
    ]);
    expect(find(study, '#firmness').value).to.equal('0.2');
    expect(control(study, 'Show mesh').control.checked, 'Show mesh is ticked').to.be.true;
    expect(textOf(part(study, 'status'))).to.equal('WEBGPU · PAUSED');
    expect(textOf(find(study, '.hint'))).to.include('Draw a line');
    expect(['tool', 'firmness', 'show-mesh', 'paused'].filter((name) => study.hasAttribute(name))).to.be.empty;
    expect(heard).to.be.empty;
  });

  it('obeys the user when a script has left the attribute behind', async () => {
    const study = await mount({ ...FULL, variety: 'rose' });
    Object.assign(study, { tool: 'knife', variety: 'golden' });
    for (const words of ['Hand', 'Rosé']) control(study, words).click();
    expect([study.tool, study.variety]).to.deep.equal(['hand', 'rose']);
  });

  it('nudges and resets from its buttons', async () => {
    const study = await mount(FULL);
    await study.advance(6);
    const heard = record(study);
    control(study, 'Give it a nudge').click();
    expect(study.getState().asleep).to.be.false;
    control(study, 'Reset').click();
    expect(namesOf(heard)).to.deep.equal(['reset']);
  });

  it('shows the measurements, and keeps them fresh as time runs', async () => {
    const study = await mountLanded(FULL);
    const whole = study.getState().mass;
    cutAcross(study);
    await study.advance(CUT_SECONDS);
    const readouts = () => [...study.shadowRoot.querySelectorAll('dd')].map(textOf);
    const { mass, volumeRatio } = study.getState();
    expect(readouts()).to.include.members([
      `≈ ${Math.round(mass)} g`,
      `${((mass / whole) * volumeRatio * 100).toFixed(1)} % of rest`,
      '2',
    ]);
    study.nudge();
    study.clock = 'auto';
    await frames();
    const energy = readouts()[2];
    await until(() => readouts()[2] !== energy);
  });

  it('shows as much as controls says', async () => {
    const study = await mount(FULL);
    const SHOWN = {
      full: ['stage', 'masthead', 'panel', 'readouts', 'status'],
      minimal: ['stage', 'toolbar'],
      none: ['stage'],
    };
    for (const [controls, names] of Object.entries(SHOWN)) {
      study.controls = controls;
      await study.advance(0);
      expect(
        [...SHOWN.full, 'toolbar'].filter((name) => part(study, name)?.checkVisibility()),
        controls,
      ).to.deep.equal(names);
    }
  });

  it('has the parts and slots that it documents', async () => {
    refuseWebGl2();
    const [study, refused] = [
      await mount({ ...FULL, renderer: 'webgl2' }),
      await mount({ idle: 'wobble', ui: 'share' }),
    ];
    part(refused, 'share').click();
    await until(() => part(refused, 'share').ariaLabel === 'Stop recording');
    part(refused, 'share').click();
    await until(() => part(refused, 'clip'));
    await Object.assign(refused, { text: 'x'.repeat(25) }).ready;
    const named = (attribute, selector) => [
      ...new Set(
        [study, refused].flatMap(({ shadowRoot }) =>
          [...shadowRoot.querySelectorAll(selector)].map((each) => each.getAttribute(attribute)),
        ),
      ),
    ];
    expect(named('part', '[part]')).to.have.members(DECLARED.cssParts.map(({ name }) => name));
    expect(named('name', 'slot')).to.have.members(DECLARED.slots.map(({ name }) => name));
  });

  it('shows slotted content in place of its own', async () => {
    const study = await mount(FULL);
    part(study, 'notes').open = true;
    for (const slot of ['heading', 'caption', 'notes']) {
      const own = find(study, `slot[name="${slot}"] > *`);
      expect(own.checkVisibility(), slot).to.be.true;
      const given = place(Object.assign(document.createElement('p'), { slot, textContent: 'Ours' }), study);
      expect(given.checkVisibility(), `the author’s ${slot} shows`).to.be.true;
      expect(own.checkVisibility(), `the default ${slot} shows`).to.be.false;
    }
  });

  it('takes the author’s ink, accent and fonts', async () => {
    const study = await mount({
      ...FULL,
      style:
        '--jelly-ink: rgb(1, 2, 3); --jelly-accent: rgb(4, 5, 6); --jelly-font-display: cursive; --jelly-font-ui: monospace',
    });
    const [heading, nudge, reset] = [
      find(study, '.heading'),
      control(study, 'Give it a nudge'),
      control(study, 'Reset'),
    ].map((each) => getComputedStyle(each));
    expect([heading.color, nudge.color, heading.fontFamily, reset.fontFamily]).to.deep.equal([
      'rgb(1, 2, 3)',
      'rgb(4, 5, 6)',
      'cursive',
      'monospace',
    ]);
  });
});
