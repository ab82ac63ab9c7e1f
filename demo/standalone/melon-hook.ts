import type { JellyPiece, JellyState } from '../../components/base/state.ts';
import { requireFinite } from '../../components/base/arguments.ts';
import { type JellyStudy, LIVE_TOY } from '../../components/study/jelly-study.ts';

type StrokeEnds = [x1: number, y1: number, x2: number, y2: number];

interface PlannedCut {
  stroke: StrokeEnds;
  /** Why the stroke would be refused, or null. */
  rejected: string | null;
  /** The ids of the pieces that it would divide. */
  pieces: number[];
}

interface CameraSnapshot {
  eye: number[];
  target: number[];
  yaw: number;
  pitch: number;
  zoom: number;
}

/** Lets a test step and photograph the standalone page. It is not part of the stable interface. */
export interface MelonHook extends Pick<JellyStudy, 'pick' | 'project' | 'advance' | 'reset' | 'ready'> {
  readonly sim: Readonly<JellyState>;
  readonly camera: Readonly<CameraSnapshot> | null;
  pieces(): JellyPiece[];
  planCut(...stroke: StrokeEnds): PlannedCut | null;
  startCut(...cut: StrokeEnds | [PlannedCut]): boolean;
}

export function melonHook(element: JellyStudy): MelonHook {
  return {
    get ready(): Promise<void> {
      return element.ready;
    },
    get sim(): Readonly<JellyState> {
      return Object.freeze(element.getState());
    },
    get camera(): Readonly<CameraSnapshot> | null {
      const camera = element[LIVE_TOY]()?.camera;
      return camera
        ? Object.freeze({
            eye: [...camera.eye],
            target: [...camera.target],
            yaw: camera.yaw,
            pitch: camera.pitch,
            zoom: camera.zoom,
          })
        : null;
    },
    pick: (x, y) => element.pick(x, y),
    project: (point) => element.project(point),
    advance: (seconds) => element.advance(seconds),
    reset: () => element.reset(),
    pieces: () => element.getPieces(),
    planCut(x1, y1, x2, y2): PlannedCut | null {
      requireFinite('planCut', { x1, y1, x2, y2 });
      const plan = element[LIVE_TOY]()?.plan({ x1, y1, x2, y2 });
      if (!plan) return null;
      const stroke: StrokeEnds = [x1, y1, x2, y2];
      return typeof plan === 'string'
        ? { stroke, rejected: plan, pieces: [] }
        : { stroke, rejected: null, pieces: plan.splits.map(({ piece }) => piece.id) };
    },
    startCut: (...cut) => element.cut(...(cut.length === 1 ? cut[0].stroke : cut)),
  };
}
