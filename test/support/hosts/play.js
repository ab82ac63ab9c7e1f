// Each toy's main gesture, by real mouse input. Playwright's pages and Puppeteer's both have all that this uses.

/** A toy in a page or one of its frames. Its clock is manual, because a software GPU draws few frames. */
export class Toy {
  /** Waits until the toy is drawn and has landed. `corner` is where its frame is in the page. */
  static async find(page, selector, { frame = page, corner = { x: 0, y: 0 } } = {}) {
    const toy = new Toy(page, await frame.$(selector), corner);
    await toy.run(async (element) => {
      await customElements.whenDefined(element.localName);
      if (window === window.top) element.scrollIntoView({ behavior: 'instant' });
      element.heard = [];
      for (const type of ['error', 'cut', 'cut-rejected', 'burst', 'wish'])
        element.addEventListener(`jelly-${type}`, (event) => element.heard.push([event.type, event.detail]));
      await element.ready;
      await element.advance(3);
    });
    return toy;
  }

  constructor(page, handle, corner) {
    Object.assign(this, { mouse: page.mouse, handle, corner });
  }

  run(action, argument) {
    return this.handle.evaluate(action, argument);
  }

  state() {
    return this.run((element) => element.getState());
  }

  /** The events since the last call, each as its type and detail. */
  heard() {
    return this.run((element) => element.heard.splice(0));
  }

  advance(seconds) {
    return this.run((element, time) => element.advance(time), seconds);
  }

  /** Moves the mouse to a point measured from the element's corner. */
  async moveTo({ x, y }, steps = 1) {
    const box = await this.run((element) => element.getBoundingClientRect().toJSON());
    await this.mouse.move(Math.round(this.corner.x + box.x + x), Math.round(this.corner.y + box.y + y), { steps });
  }

  project(point) {
    return this.run((element, world) => element.project(world), point);
  }

  /** The middle of the visible button whose words include `name`. */
  button(name) {
    return this.run((element, words) => {
      const button = [...element.shadowRoot.querySelectorAll('button')].find(
        (each) => each.checkVisibility() && `${each.ariaLabel} ${each.textContent}`.includes(words),
      );
      const [box, host] = [button, element].map((each) => each.getBoundingClientRect());
      return { x: box.x + box.width / 2 - host.x, y: box.y + box.height / 2 - host.y };
    }, name);
  }

  async choose(tool) {
    await this.moveTo(await this.button(tool));
    await this.mouse.down();
    await this.mouse.up();
  }

  async drag(from, to) {
    await this.moveTo(from);
    await this.mouse.down();
    await this.moveTo(to, 4);
    await this.mouse.up();
  }

  async hold(point, seconds) {
    await this.moveTo(point);
    await this.mouse.down();
    await this.advance(seconds);
    await this.mouse.up();
  }
}

/**
 * Takes the knife from the panel, draws it over the fruit from back to front, and puts it away, since it hides the cut.
 */
export async function cutStudy(study) {
  await study.choose('Knife');
  const [
    {
      center: [x, y],
      min,
      max,
    },
  ] = await study.run((element) => element.getPieces());
  await study.drag(await study.project([x - 0.3, max[1], min[2]]), await study.project([x + 0.3, y, max[2]]));
  await study.advance(3);
  await study.choose('Hand');
  await study.advance(1);
}

/** Grabs the fruit and holds it near the top of the stage. The mouse stays down. */
export async function liftStudy(study) {
  const [{ center }] = await study.run((element) => element.getPieces());
  const { x, y } = await study.project(center);
  await study.moveTo({ x, y });
  await study.mouse.down();
  await study.moveTo({ x, y: y / 4 }, 4);
  await study.advance(1.5);
}

export async function burstPress(press) {
  await press.hold(await press.button('Hold'), 9);
  await press.advance(2);
}

/** Two strokes from the middle to the plate, which free a wedge. */
export async function cutCake(cake) {
  await cake.choose('Knife');
  for (const side of [-1, 1])
    await cake.drag(await cake.project([0.07 * side, 2.85, 0]), await cake.project([0.9 * side, 0.2, 1.9]));
  await cake.advance(3);
}

export async function blowOutCake(cake) {
  await cake.choose('Blow');
  await cake.hold(await cake.project([0, 3.2, 0]), 2);
  await cake.advance(1);
}
