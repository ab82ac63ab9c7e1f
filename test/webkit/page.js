import { EventEmitter } from 'node:events';
import { By } from 'selenium-webdriver';

/** A WebDriver window, with as much of a Puppeteer page as the gesture tests use. */
export class Page extends EventEmitter {
  #driver;
  #pointer = { x: 0, y: 0 };

  constructor(driver) {
    super();
    this.#driver = driver;
  }

  mouse = {
    move: async (x, y, { steps }) => {
      const from = this.#pointer;
      const actions = this.#driver.actions();
      for (let step = 1; step <= steps; step++) {
        const along = (start, end) => Math.round(start + ((end - start) * step) / steps);
        actions.move({ x: along(from.x, x), y: along(from.y, y), duration: 0 });
      }
      this.#pointer = { x, y };
      await actions.perform();
    },
    down: () => this.#driver.actions().press().perform(),
    up: () => this.#driver.actions().release().perform(),
  };

  goto(address) {
    return this.#driver.get(address);
  }

  evaluate(action, ...values) {
    return this.#driver.executeScript(action, ...values);
  }

  async $(selector) {
    const element = await this.#driver.findElement(By.css(selector));
    return { evaluate: (action, argument) => this.evaluate(action, element, argument) };
  }

  async screenshot() {
    return Buffer.from(await this.#driver.takeScreenshot(), 'base64');
  }

  async close() {
    await this.#driver.actions().clear();
    await this.goto('about:blank');
  }
}
