import type { Job } from '../../../math/job.ts';
import { ENDLESS } from '../../../geometry/lattices/incised-mesh.ts';
import { Body } from '../../../physics/body.ts';
import { tetSolidOf } from '../../../cutting/exact/tet-solid.ts';
import { Piece } from '../../../cutting/piece.ts';
import { Section } from '../../../cutting/stroke.ts';
import { transferState } from '../../../cutting/transfer.ts';
import type { OrbitCamera } from '../../../camera/orbit-camera.ts';
import type { Jelly } from '../../jelly.ts';
import { lineFromTo } from './aim.ts';
import { divide } from './cut-plan.ts';
import { Melt } from '../fire/melt.ts';
import type { CakePiece } from '../pieces/cake-piece.ts';
import { buildOffcut } from '../pieces/table.ts';

/** The lattice's first tets are the middle of its lowest layer. */
const TETS = 162;
const CUTS = 40;

/**
 * Cuts a scrap of the cake over and over, off the plate. A stroke must be judged within one frame and break through
 * within another, and that code takes several frames until the JavaScript engine has seen enough of it to optimise it.
 */
export function* rehearse(whole: CakePiece, jelly: Jelly, camera: OrbitCamera): Job<void> {
  const mesh = { ...whole.faces.mesh, tets: whole.faces.mesh.tets.slice(0, TETS * 4) },
    { body } = whole.piece;
  for (let count = 0; count < CUTS; count++) {
    const { x = 0, y = 0 } = camera.project(body.fit.centre) ?? {};
    jelly.cast(x + count, y, 'castRough');
    new Section().include(body, lineFromTo([0, 0, 0], [1, 0, count]));
    yield;
    const outcome = divide(
      { mesh, source: null, cakePiece: null },
      {
        normal: [Math.cos(count), 0, Math.sin(count)],
        offset: 0.013 * count,
        from: -ENDLESS,
        to: count % 2 === 0 ? 0.25 : ENDLESS,
      },
    );
    yield;
    if (typeof outcome === 'string' || count % 10 > 1) continue;
    const { geometry, embedding } = yield* buildOffcut(outcome.parts[0].mesh, whole, []);
    const scrap = new Piece(0, geometry, new Body(jelly.world.kernel, geometry.shape));
    new Melt(scrap, tetSolidOf(geometry).stiffness).inherit(whole.melt, embedding);
    transferState(whole.piece, scrap.body, embedding);
    scrap.body.dispose();
  }
}
