import type { ReactiveControllerHost } from 'lit';
import type { Stroke } from '../../src/cutting/stroke.ts';
import type { Toy } from '../../src/toys/toy.ts';
import type { ToyController } from './toy.ts';

export type Cursor = 'default' | 'grab' | 'grabbing' | 'crosshair' | 'move';

const TAP_PIXELS = 6;
const TAP_MILLISECONDS = 450;
/** A touch this many pixels from the jelly or a flame is near enough to start a tool that works on the table. */
const TOOL_REACH = 40;

/** Follows one press, from a pointer or the keyboard. The press works the tool or, failing that, turns the camera. */
export class Gesture {
  mode: 'idle' | 'tool' | 'orbit' = 'idle';
  private isOverJelly = false;
  private x = 0;
  private y = 0;
  private toy: Toy | null = null;
  /** Where and when a press came down that the tool had no use for, while it may yet be a tap. */
  private tap: { x: number; y: number; time: number } | null = null;
  private wasForTool = false;

  constructor(
    private readonly host: ReactiveControllerHost & { readonly disableOrbit: boolean; readonly disableZoom: boolean },
    private readonly target: Pick<ToyController<Toy>, 'live' | 'current' | 'wake' | 'invalidate'>,
  ) {}

  get cursor(): Cursor {
    if (this.mode === 'orbit') return this.host.disableOrbit ? 'default' : 'move';
    const toy = this.toy;
    if (toy?.holding) return 'grabbing';
    return toy?.claimsTable ? 'crosshair' : this.isOverJelly ? 'grab' : 'default';
  }

  /** The line that the current tool is drawing, if it draws one. */
  get stroke(): Stroke | null {
    return this.toy?.stroke ?? null;
  }

  get holding(): boolean {
    return this.toy?.holding ?? false;
  }

  /** Whether the current tool works on the empty table as well as on jelly. */
  get claimsTable(): boolean {
    return this.target.live?.claimsTable ?? false;
  }

  /** Whether there is a toy to take input. */
  get isLive(): boolean {
    return this.target.live !== null;
  }

  /** Applies any pending layout, so that input is measured against it. It returns whether a toy is live. */
  prepare(): boolean {
    return this.refresh() !== null;
  }

  /** Lists the screen points of the pieces' centres, from left to right. */
  piecePoints(): { x: number; y: number }[] {
    const toy = this.refresh();
    const points = toy?.listPieces().flatMap(({ center }) => toy.camera.project(center) ?? []) ?? [];
    return points.toSorted((a, b) => a.x - b.x);
  }

  /** Starts a gesture. `reach` is where the tool may start: nowhere, only by the jelly, or anywhere. */
  press(x: number, y: number, tolerance: number, reach: 'nowhere' | 'jelly' | 'anywhere'): void {
    const toy = this.refresh();
    if (!toy) return;
    this.x = x;
    this.y = y;
    const isByJelly = (): boolean =>
      toy.claimsTable ? toy.isNearTarget(x, y, TOOL_REACH) : toy.isOverJelly(x, y, tolerance);
    const mayAct = reach === 'anywhere' || (reach === 'jelly' && isByJelly());
    this.mode = mayAct && toy.press(x, y, tolerance) ? 'tool' : 'orbit';
    this.wasForTool = this.mode === 'tool';
    this.tap = this.mode === 'orbit' && reach !== 'nowhere' ? { x, y, time: performance.now() } : null;
    this.report();
  }

  move(x: number, y: number): void {
    const { cursor } = this;
    const toy = this.mode === 'idle' ? this.refresh() : this.toy;
    if (!toy) return;
    if (this.tap && Math.hypot(x - this.tap.x, y - this.tap.y) > TAP_PIXELS) this.tap = null;
    if (this.mode !== 'orbit') toy.move(x, y);
    else if (!this.host.disableOrbit) toy.camera.orbit(x - this.x, y - this.y);
    if (this.mode === 'idle') this.isOverJelly = !toy.claimsTable && toy.isOverJelly(x, y, 0);
    this.x = x;
    this.y = y;
    if (this.mode === 'orbit') this.target.invalidate();
    else this.target.wake();
    if (toy.stroke || cursor !== this.cursor) this.host.requestUpdate();
  }

  leave(): void {
    if (this.mode !== 'idle') return;
    this.target.live?.leave?.();
    if (this.claimsTable) this.target.wake();
  }

  release(): void {
    this.end('release');
  }

  /** Releases, and throws a held piece in a direction on the screen if the toy allows that. */
  toss(right: number, down: number): void {
    if (this.mode === 'tool') this.refresh()?.toss?.(right, down);
    this.release();
  }

  cancel(): void {
    this.end('cancel');
  }

  twist(radians: number): void {
    this.toy?.twist(radians);
    this.target.wake();
  }

  zoom(factor: number): void {
    if (this.host.disableZoom) return;
    this.refresh()?.camera.zoomBy(factor);
    this.toy?.noticeUser(this.mode !== 'idle');
    this.target.invalidate();
  }

  /** Answers a double click by resetting the camera, unless the toy has its own meaning for one. */
  resetView(): void {
    if (this.wasForTool && this.toy?.tapTable) return;
    this.refresh()?.camera.resetView();
    this.target.wake();
  }

  private end(how: 'release' | 'cancel'): void {
    const { mode, tap } = this;
    if (mode === 'idle') return;
    this.mode = 'idle';
    if (mode === 'tool') this.refresh()?.[how]();
    else if (how === 'release' && tap && performance.now() - tap.time < TAP_MILLISECONDS)
      this.refresh()?.tapTable?.(tap.x, tap.y);
    this.report();
  }

  private refresh(): Toy | null {
    return (this.toy = this.target.current());
  }

  private report(): void {
    this.toy?.noticeUser(this.mode !== 'idle');
    this.target.wake();
    this.host.requestUpdate();
  }
}
