// Trusted input, sent through the browser's own pipeline. Points are in an element's pixels.
import { executeServerCommand } from '@web/test-runner-commands';
import { afterTest } from './stubs.js';
import { frames } from './waiting.js';

const send = (device, method, ...args) => executeServerCommand('real-input', { device, method, args });

export const devtools = (method, parameters) => send('devtools', method, parameters);

function toViewport(element, { x, y }) {
  const { left, top, width } = element.getBoundingClientRect();
  const scale = width / element.offsetWidth;
  const point = { x: left + x * scale, y: top + y * scale };
  // Input that lands nowhere would pass any test of what must not happen.
  if (!document.elementFromPoint(point.x, point.y)) throw new Error(`${point.x}, ${point.y} is outside the viewport.`);
  return point;
}

export const middleOf = (element) => ({ x: element.offsetWidth / 2, y: element.offsetHeight / 2 });
export const shifted = ({ x, y }, right, down) => ({ x: x + right, y: y + down });

export const mouse = {
  async move(element, point) {
    const { x, y } = toViewport(element, point);
    await send('mouse', 'move', x, y);
  },
  async down(element, point, button = 'left') {
    await mouse.move(element, point);
    await send('mouse', 'down', { button });
    afterTest(() => mouse.up(button));
  },
  up: (button = 'left') => send('mouse', 'up', { button }),
  async drag(element, from, to, button = 'left') {
    await mouse.down(element, from, button);
    await mouse.move(element, to);
    await mouse.up(button);
  },
  async click(element, point = middleOf(element), clickCount = 1) {
    element.scrollIntoView({ block: 'nearest' });
    const { x, y } = toViewport(element, point);
    await send('mouse', 'click', x, y, { clickCount });
  },
  async wheel(pixels) {
    // The compositor must know of the element's listeners first, and delivers the wheel with a later frame.
    await frames();
    await send('mouse', 'wheel', 0, pixels);
    await frames();
  },
};

export const keyboard = {
  async press(...keys) {
    for (const key of keys) await send('keyboard', 'press', key);
  },
  async down(key) {
    await send('keyboard', 'down', key);
    afterTest(() => keyboard.up(key));
  },
  up: (key) => send('keyboard', 'up', key),
};

/** Makes the browser a touch device for the current test. */
export async function useTouchScreen() {
  await devtools('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
  afterTest(() => devtools('Emulation.setTouchEmulationEnabled', { enabled: false }));
}

const SLIDE_STEPS = 5;

/**
 * Fingers on an element, numbered in the order that they came down. They stay put on the glass when the page scrolls.
 */
export class Fingers {
  #element;
  #points = [];

  constructor(element) {
    this.#element = element;
    afterTest(() => this.#points.length > 0 && this.cancel());
  }

  async down(point) {
    this.#points.push({ ...toViewport(this.#element, point), id: this.#points.length });
    await this.#send('touchStart', this.#points);
  }

  /** One `[right, down]` for each finger. */
  async slide(...moves) {
    for (let step = 0; step < SLIDE_STEPS; step++) {
      this.#points = this.#points.map((point, id) => ({
        ...shifted(point, moves[id][0] / SLIDE_STEPS, moves[id][1] / SLIDE_STEPS),
        id,
      }));
      await this.#send('touchMove', this.#points);
    }
  }

  liftLast() {
    return this.#send('touchEnd', [this.#points.pop()]);
  }

  lift() {
    this.#points = [];
    return this.#send('touchEnd', []);
  }

  cancel() {
    this.#points = [];
    return this.#send('touchCancel', []);
  }

  async #send(type, touchPoints) {
    await devtools('Input.dispatchTouchEvent', { type, touchPoints });
    await frames(1);
  }
}
