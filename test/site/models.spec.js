// The built add-on, as a page uses it.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Gltf, pngOf } from '../support/model-files.js';
import { ball, ring } from '../support/triangles.js';
import { paste, TOY } from './host.js';

const TAG = '<jelly-study clock="manual" controls="none" style="width: 200px; height: 120px"></jelly-study>';
const ELEMENTS = '<script src="/jelly/jelly-study.min.js"></script>';
const addOn = (attributes = '') => `<script src="/jelly/jelly-models.min.js" ${attributes}></script>`;

const stripes = pngOf(2048, 2, (column) => (column & 256 ? [250, 40, 40] : [250, 200, 40]));
const addressOf = async (model) => `data:;base64,${Buffer.from(await model.glb()).toString('base64')}`;
const MODELS = {
  plain: await addressOf(new Gltf(ball()).texture(stripes)),
  draco: await addressOf(new Gltf(ring()).compress('draco')),
  meshopt: await addressOf(new Gltf(ring()).compress('meshopt')),
};

/** Which shape the jelly has, or else the message that refused it. */
const cast = (page, name) =>
  page.$eval(
    TOY,
    async (toy, src) => {
      let refusal;
      toy.addEventListener('jelly-error', ({ detail }) => (refusal = detail.message));
      toy.src = src;
      await toy.ready;
      const [{ min, max }] = toy.getPieces();
      return refusal ?? (max[1] - min[1] > 2 ? 'ball' : 'ring');
    },
    MODELS[name],
  );

for (const [order, scripts] of Object.entries({
  'before the elements': addOn() + ELEMENTS,
  'deferred after them': ELEMENTS + addOn('defer'),
  'as an async module': ELEMENTS + addOn('type="module" async'),
})) {
  void it(`reads plain and compressed models ${order}, with no other request and no global`, async (test) => {
    const { page, problems, responses } = await paste(test, scripts + TAG);
    assert.deepEqual(
      [await cast(page, 'draco'), await cast(page, 'plain'), await cast(page, 'meshopt')],
      ['ring', 'ball', 'ring'],
    );
    assert.equal(responses.filter((response) => response.url().startsWith('http')).length, 3);
    assert.deepEqual(
      await page.evaluate(() => Object.keys(window).filter((key) => /three|draco|meshopt|jscomp/i.test(key))),
      [],
    );
    assert.deepEqual(problems, []);
  });
}

void it('reads a plain model where WebAssembly is forbidden, and says why it cannot read a compressed one', async (test) => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self'; connect-src data:">`;
  const { page, problems } = await paste(test, ELEMENTS + addOn() + TAG);
  await page.evaluate((markup) => document.head.insertAdjacentHTML('beforeend', markup), policy);
  assert.equal(await cast(page, 'plain'), 'ball');
  assert.deepEqual(
    problems.filter((problem) => /colours/.test(problem)),
    [],
  );
  assert.match(await cast(page, 'draco'), /Draco.*WebAssembly/);
  assert.match(await cast(page, 'meshopt'), /meshopt.*WebAssembly/);
});
