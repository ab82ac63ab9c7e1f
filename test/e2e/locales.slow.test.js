import { expect } from 'chai';
import { TRANSLATIONS } from '../../components/locales/all.ts';
import { mount } from '../support/element.js';
import { skipDrawing } from '../support/gpu.js';
import { part, textOf } from '../support/stage.js';
import { frames, nextEvent } from '../support/waiting.js';
import { openFrame, requestsOf } from '../support/windows.js';

const ELEMENTS = { src: '/dist/jelly-press.min.js' };
const FRENCH = { src: '/dist/locales/fr.js' };

const load = ({ document }, properties) =>
  nextEvent(document.head.appendChild(Object.assign(document.createElement('script'), properties)), 'load');

describe('a locale file', () => {
  const ORDERS = {
    'as a classic script, before the elements': [FRENCH, ELEMENTS],
    'as a module, before the elements': [{ ...FRENCH, type: 'module' }, ELEMENTS],
    'as a classic script, after the elements': [ELEMENTS, FRENCH],
    'as a module, after the elements': [ELEMENTS, { ...FRENCH, type: 'module' }],
    'twice, beside another': [FRENCH, ELEMENTS, FRENCH, { src: '/dist/locales/ja.js' }],
  };
  for (const [name, scripts] of Object.entries(ORDERS)) {
    it(`works ${name}`, async () => {
      const scope = await openFrame({
        srcdoc: '<!doctype html><html lang="fr-CA"><jelly-press clock="manual" quality="low"></jelly-press>',
      });
      skipDrawing(scope);
      const press = scope.document.querySelector('jelly-press');
      const globals = Object.keys(scope);
      for (const properties of scripts) {
        await load(scope, properties);
        await press.ready;
      }
      await frames();
      expect(press.status).to.equal('live');
      expect(textOf(part(press, 'hint'))).to.equal('Maintenez le bouton rouge.');
      expect(Object.keys(scope).filter((key) => !globals.includes(key) && !/^(lit|reactiveElement)/.test(key))).to.eql(
        [],
      );
    });
  }
});

describe('the default word', () => {
  before(() => skipDrawing());

  for (const [lang, { study, press }] of Object.entries(TRANSLATIONS)) {
    it(`can be cast in ${lang}`, async () => {
      const toys = [
        await mount({ lang, variant: 'custom' }),
        await mount({ tag: 'jelly-press', lang, fruit: 'custom' }),
      ];
      expect(toys.map(({ status }) => status)).to.eql(['live', 'live']);
      expect(part(toys[0], 'stage').ariaLabel).to.include(study.slice.defaultWord);
      expect(part(toys[1], 'stage').ariaLabel).to.include(press.defaultWord);
    });
  }
});

describe('a standalone page', () => {
  it('takes its language, direction and title from its address, and follows the fragment', async () => {
    const scope = await openFrame({ src: '/dist/standalone/whole-orange-jelly.html?clock=manual#lang=pt_br' });
    skipDrawing(scope);
    const { document } = scope;
    const shown = async (fragment) => {
      if (fragment) {
        scope.location.hash = fragment;
        await nextEvent(scope, 'hashchange');
      }
      await frames();
      const { lang, dir } = document.documentElement;
      const knife = document.querySelector('jelly-study').shadowRoot.querySelector('[value="knife"]');
      expect(textOf(document.querySelector('h1'))).to.equal(document.title);
      return [lang, dir, document.title, textOf(knife)];
    };
    expect(await shown()).to.eql(['pt-BR', 'ltr', 'Laranja inteira', 'Faca']);
    expect(await shown('lang=ar')).to.eql(['ar', 'rtl', 'برتقالة كاملة', 'السكين']);
    expect(await shown('lang=tlh')).to.eql(['en', 'ltr', 'Whole Orange Jelly', 'Knife']);
    expect(await shown('lang=zh-Hans-CN')).to.eql(['zh-Hans-CN', 'ltr', '整个橙子', '刀']);
    expect(await shown('tool=hand')).to.eql(['en', '', 'Whole Orange Jelly', 'Knife']);
    expect(requestsOf(scope)).to.eql([]);
  });
});
