import type { Job } from '../../math/job.ts';
import { ENDLESS } from '../../geometry/scored-mesh.ts';
import { Body } from '../../physics/body.ts';
import { scoredSolidOf } from '../../cutting/exact/scored-solid.ts';
import { Piece } from '../../cutting/piece.ts';
import { Section } from '../../cutting/stroke.ts';
import { transferState } from '../../cutting/transfer.ts';
import type { OrbitCamera } from '../../camera/orbit-camera.ts';
import type { Jelly } from '../jelly.ts';
import { lineFromTo } from './aim.ts';
import { divide } from './cut-plan.ts';
import { Melt } from './melt.ts';
import type { Serving } from './serving.ts';
import { buildOffcut } from './table.ts';

/** The lattice's first tets are the middle of its lowest layer. */
const TETS = 162;
const CUTS = 40;

/**
 * Cuts a scrap of the cake over and over, off the plate. A stroke must be judged within one frame and break through
 * within another, and that code takes several frames until the JavaScript engine has seen enough of it to optimise it.
 */
export function* rehearse(whole: Serving, jelly: Jelly, camera: OrbitCamera): Job<void> {
  const mesh = { ...whole.faces.mesh, tets: whole.faces.mesh.tets.slice(0, TETS * 4) },
    { body } = whole.piece;
  for (let count = 0; count < CUTS; count++) {
    const { x = 0, y = 0 } = camera.project(body.fit.centre) ?? {};
    jelly.cast(x + count, y, 'castRough');
    new Section().include(body, lineFromTo([0, 0, 0], [1, 0, count]));
    yield;
    const outcome = divide(
      { mesh, source: null, serving: null },
      {
        normal: [Math.cos(count), 0, Math.sin(count)],
        offset: 0.013 * count,
        from: -ENDLESS,
        to: count % 2 === 0 ? 0.25 : ENDLESS,
      },
    );
    yield;
    if (typeof outcome === 'string' || count % 10 > 1) continue;
    const { mould, embedding } = yield* buildOffcut(outcome.parts[0].mesh, whole, []);
    const scrap = new Piece(0, mould, new Body(jelly.world.kernel, mould.shape));
    new Melt(scrap, scoredSolidOf(mould).stiffness).inherit(whole.melt, embedding);
    transferState(whole.piece, scrap.body, embedding);
    scrap.body.dispose();
  }
}
