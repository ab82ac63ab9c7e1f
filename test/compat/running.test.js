// Holds the built script, pages and builder to every release. Nothing here imports the source.
import { executeServerCommand } from '@web/test-runner-commands';
import { expect } from 'chai';
import { skipDrawing } from '../support/gpu.js';
import { expectProperties } from '../support/stage.js';
import { afterTest } from '../support/stubs.js';
import { nextEvent, until } from '../support/waiting.js';
import { openFrame } from '../support/windows.js';
import { readAttributes } from './attributes.js';
import { missingFrom } from './missing.js';
import { tour } from './tour.js';

const FIXTURES = import.meta.glob('./releases/*/*.json', { eager: true, import: 'default' });

/** `[version, contents]` of this file, for each release that has it. */
const released = (file) =>
  Object.entries(FIXTURES)
    .filter(([path]) => path.endsWith(`/${file}`))
    .map(([path, contents]) => [path.split('/').at(-2), contents]);

const DECLARED = released('declared.json');
const TAGS = [...new Set(DECLARED.flatMap(([, { elements }]) => Object.keys(elements)))];
const TOY = TAGS.map((tag) => `${tag}:defined`).join();

/** A toy that is this far below the fold takes its settings, but does not start. */
const FAR_DOWN = 'margin-top: 5000px';

/** `jelly-study` has `JellyStudyMessages`. */
const messagesTypeOf = (tag) => `${tag.replaceAll(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase())}Messages`;

function expectToy(toy, { tag, properties = {}, slots = {}, styles = {} }) {
  const style = getComputedStyle(toy);
  expect(toy.localName).to.equal(tag);
  expectProperties(toy, properties);
  expect(Object.fromEntries([...toy.children].map(({ slot, textContent }) => [slot, textContent]))).to.include(slots);
  for (const [name, value] of Object.entries(styles)) expect(style.getPropertyValue(name), name).to.equal(value);
}

async function toyAt(src) {
  const { document } = await openFrame({ src, style: FAR_DOWN });
  await until(() => document.querySelector(TOY));
  return document.querySelector(TOY);
}

before(async () => {
  skipDrawing();
  document.body.style.margin = '0';
  const script = Object.assign(document.createElement('script'), { src: '/dist/jelly-elements.min.js' });
  await nextEvent(document.head.appendChild(script), 'load');
});

for (const [version, { elements }] of DECLARED) {
  describe(`the members of ${version}`, () => {
    for (const [tag, { attributes, properties, methods }] of Object.entries(elements)) {
      it(`are all on <${tag}>`, () => {
        const toy = document.createElement(tag);
        expect(
          properties.filter((name) => !(name in toy)),
          'missing properties',
        ).to.deep.equal([]);
        expect(
          methods.filter((name) => typeof toy[name] !== 'function'),
          'missing methods',
        ).to.deep.equal([]);
        expect(toy.constructor.observedAttributes).to.include.members(Object.keys(attributes));
      });
    }
  });
}

describe('the running elements', () => {
  for (const tag of TAGS) {
    it(`show every name that <${tag}> showed in a release, and read its attributes alike`, async () => {
      const declared = DECLARED.map(([, names]) => names).filter(({ elements }) => tag in elements);
      const contents = {
        attributes: readAttributes(tag, Object.assign({}, ...declared.map(({ elements }) => elements[tag].attributes))),
        ...(await tour(tag, {
          events: declared.flatMap(({ elements }) => elements[tag].events),
          messageKeys: declared.flatMap(({ types }) => types[messagesTypeOf(tag)]),
        })),
      };
      await executeServerCommand('record-release', { file: `${tag}.json`, contents });
      for (const [version, names] of released(`${tag}.json`))
        expect(missingFrom(contents, names).join('\n'), `since ${version}`).to.equal('');
    });
  }
});

for (const [version, pages] of released('pages.json')) {
  describe(`a page address of ${version}`, () => {
    for (const [address, expected] of Object.entries(pages))
      it(address, async () => expectToy(await toyAt(`/dist/standalone/${address}`), expected));
  });
}

for (const [version, links] of released('builder-links.json')) {
  describe(`a builder link of ${version}`, () => {
    for (const [link, expected] of Object.entries(links)) {
      it(link, async () => {
        const toy = await toyAt(`/site/${link}`);
        expectToy(toy, expected);
        for (const words of expected.snippetHas)
          expect(toy.ownerDocument.querySelector('.code code').textContent).to.include(words);
      });
    }
  });
}

// That WordPress turns each shortcode into this markup takes PHP, so test/cms checks it.
for (const [version, shortcodes] of released('shortcodes.json')) {
  describe(`the markup from a shortcode of ${version}`, () => {
    for (const [shortcode, { html, ...expected }] of Object.entries(shortcodes)) {
      it(shortcode, () => {
        const holder = Object.assign(document.createElement('div'), { style: FAR_DOWN, innerHTML: html });
        document.body.append(holder);
        afterTest(() => holder.remove());
        expectToy(holder.querySelector(TOY), expected);
      });
    }
  });
}
