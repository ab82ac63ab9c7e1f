import type { Page } from 'playwright';
import type { JellyCake, JellyPress, JellyStudy } from '../../components/index.ts';

type Point = readonly [number, number, number];

/** Plays the standalone page with a real mouse, under the manual clock. */
export class Director {
  constructor(readonly page: Page) {}

  async advance(seconds: number): Promise<void> {
    await this.element().evaluate((study: JellyStudy, time) => study.advance(time), seconds);
  }

  async cut([x, y, z]: Point, angle: number, seconds: number = 2): Promise<void> {
    const [from, to] = await Promise.all(
      [-1.5, 1.5].map((along) => this.project([x + Math.cos(angle) * along, y, z + Math.sin(angle) * along])),
    );
    await this.element().evaluate((study: JellyStudy, [a, b]) => study.cut(a.x, a.y, b.x, b.y), [from, to]);
    await this.advance(seconds);
  }

  /** Cuts through the middle of the largest piece. */
  async cutLargest(angle: number, seconds: number): Promise<void> {
    const pieces = await this.element().evaluate((study: JellyStudy) => study.getPieces());
    const [{ center, max }] = pieces.toSorted((a, b) => b.restVolume - a.restVolume);
    await this.cut([center[0], max[1], center[2]], angle, seconds);
  }

  async nudge(seconds: number): Promise<void> {
    await this.element().evaluate((study: JellyStudy) => study.nudge());
    await this.advance(seconds);
  }

  async call(method: 'wedge' | 'blow', seconds: number): Promise<void> {
    await this.element().evaluate((cake: JellyCake, name) => cake[name](), method);
    await this.advance(seconds);
  }

  async hover(point: Point): Promise<void> {
    const { x, y } = await this.project(point);
    await this.page.mouse.move(x, y);
    await this.advance(1);
  }

  /** Leaves the button down. */
  async drag(from: Point, to: Point, seconds: number): Promise<void> {
    const [start, end] = await Promise.all([this.project(from), this.project(to)]);
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y);
    await this.advance(seconds);
  }

  async letGo(seconds: number): Promise<void> {
    await this.page.mouse.up();
    await this.advance(seconds);
  }

  /** Orbits by a drag of so many pixels, and zooms in by so much wheel. */
  async look(right: number, down: number, wheel: number): Promise<void> {
    await this.page.mouse.move(200, 60);
    await this.page.mouse.down();
    await this.page.mouse.move(200 + right, 60 + down);
    await this.page.mouse.up();
    await this.page.mouse.wheel(0, -wheel);
    await this.advance(0);
  }

  /**
   * Holds the press's button until the jelly is squashed so far, or has burst. The page is spared drawing on the way.
   */
  async squash(share: number): Promise<void> {
    await this.element().evaluate(async (press: JellyPress, wanted): Promise<void> => {
      press.style.width = '16px';
      press.press();
      while (press.getState().squash < Math.min(wanted, 0.47)) await press.advance(0.1);
      press.style.width = '';
      while (press.getState().squash < wanted && press.getState().phase !== 'play') await press.advance(0.1);
    }, share);
  }

  element(): ReturnType<Page['locator']> {
    return this.page.locator('main > :last-child');
  }

  private async project(point: Point): Promise<{ x: number; y: number }> {
    const onScreen = await this.element().evaluate((study: JellyStudy, world) => study.project(world), point);
    if (!onScreen) throw new Error(`[${point.join(', ')}] is not in view.`);
    return onScreen;
  }
}
