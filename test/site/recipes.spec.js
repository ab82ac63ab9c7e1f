// Each recipe, copied from the site into a page two folders down, and then played.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { paste, SITE, statusesIn, TOY, visit } from './host.js';

async function cook(test, title, after = '') {
  const { page: recipes } = await visit(test, `${SITE}recipes.html`, { javaScriptEnabled: false });
  const snippet = await recipes.locator(`h2:has-text("${title}") ~ .example pre`).first().textContent();
  const { page, problems } = await paste(test, snippet + after);
  assert.deepEqual([await statusesIn(page), problems], [['live'], []]);
  const toy = page.locator(TOY);
  await toy.evaluate((each) => (each.clock = 'manual'));
  const advance = (seconds) => toy.evaluate((each, time) => each.advance(time).then(() => each.getState()), seconds);
  /** Where a piece's middle is in the window. */
  const spotOf = (index = 0) =>
    toy.evaluate((each, piece) => {
      const [box, { x, y }] = [each.getBoundingClientRect(), each.project(each.getPieces()[piece].center)];
      return { x: box.x + x, y: box.y + y };
    }, index);
  return { page, toy, advance, spotOf };
}

void it('the headline jiggles when left alone, dents under the mouse, and heals', async (test) => {
  const { page, toy, advance, spotOf } = await cook(test, 'A headline');
  await advance(6);
  const energies = [];
  for (let step = 0; step < 40; step++) energies.push((await advance(0.25)).kineticEnergy);
  assert.ok(
    energies.some((energy, step) => energy > 10 * energies[step - 1]),
    energies.join(),
  );

  await toy.evaluate((each) => (each.idle = 'still'));
  const resting = await advance(8);
  const { x, y } = await spotOf(2);
  for (let across = -60; across <= 60; across += 20) await page.mouse.move(x + across, y).then(() => advance(0.03));
  assert.ok((await advance(0.03)).kineticEnergy > resting.kineticEnergy);

  await page.mouse.move(0, 0);
  await toy.evaluate((each, across) => each.cut(across, 0, across, each.offsetHeight), x - 8);
  assert.ok((await advance(2)).pieces > resting.pieces);
  assert.equal((await advance(7)).pieces, resting.pieces);
});

void it('the word sways when the page scrolls', async (test) => {
  const { page, advance } = await cook(test, 'A word that sways', '<div style="height: 200vh"></div>');
  const resting = await advance(8);
  await page.mouse.move(20, 20);
  await page.mouse.wheel(0, 120);
  await page.waitForFunction(() => scrollY === 120);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.ok((await advance(0.05)).kineticEnergy > resting.kineticEnergy);
});

void it('the birthday message comes after two breaths, and stays', async (test) => {
  const { page, toy, advance, spotOf } = await cook(test, 'A birthday card');
  const message = page.getByText('Look under your pillow');
  assert.equal((await advance(2)).candlesLit, 2);
  const { x, y } = await spotOf();
  /** Holds the mouse down to one side of the cake, until one more candle is out. */
  const breathe = async (across) => {
    const { candlesLit } = await advance(0);
    await page.mouse.move(x + across, y - 170);
    await page.mouse.down();
    for (let step = 0; step < 300 && (await advance(1 / 60)).candlesLit === candlesLit; step++);
    await page.mouse.up();
    return (await advance(3)).candlesLit;
  };
  assert.equal(await breathe(-40), 1);
  assert.equal(await message.isVisible(), false);
  assert.equal(await breathe(40), 0);
  await advance(20);
  await message.waitFor();
  assert.equal(await toy.evaluate((each) => each.age), 40);
});

void it('the press scores a burst', async (test) => {
  const { page, toy, advance } = await cook(test, 'A score');
  await toy.evaluate((each) => each.addEventListener('jelly-burst', ({ detail }) => (window.burst = detail)));
  await advance(1);
  await toy.getByRole('button', { name: /hold/i }).hover();
  await page.mouse.down();
  await advance(8);
  const { pressure, pieces } = await page.evaluate(() => window.burst);
  assert.equal(await page.locator('#score').textContent(), String(Math.round(pressure) + 10 * pieces));
});

void it('the 404 page finds its logo, and counts the pieces of a cut', async (test) => {
  const { page, advance, spotOf } = await cook(test, 'A logo to slice');
  const whole = await advance(3);
  const { x, y } = await spotOf();
  await page.mouse.move(x - 400, y + 40);
  await page.mouse.down();
  await page.mouse.move(x + 400, y + 40, { steps: 8 });
  await page.mouse.up();
  const { pieces } = await advance(3);
  assert.ok(pieces > whole.pieces);
  assert.equal(await page.locator('#sorry').textContent(), `${pieces} pieces, and it is in none of them.`);
});
