import type { Job } from '../../math/job.ts';
import { ENDLESS, type ScoredMesh } from '../../geometry/scored-mesh.ts';
import { ScoredSolid } from '../../cutting/exact/scored-solid.ts';
import { buildMould } from '../../cutting/mould.ts';
import { RECIPE } from '../../specimens/rainbow-cake/index.ts';
import { divide } from './cut-plan.ts';

/** The lattice's first tets are the middle of its lowest layer. */
const TETS = 162;
const CUTS = 40;

/**
 * Cuts a scrap of the cake over and over. A stroke must be judged within its own frame,
 * and the splitting code takes several frames until the JavaScript engine has seen enough of it to optimise it.
 */
export function* rehearse(whole: ScoredMesh): Job<void> {
  const mesh = { ...whole, tets: whole.tets.slice(0, TETS * 4) };
  for (let count = 0; count < CUTS; count++) {
    const outcome = divide({ mesh, source: null, serving: null }, { normal: [Math.cos(count), 0, Math.sin(count)], offset: 0.013 * count, from: -ENDLESS, to: count % 2 === 0 ? 0.25 : ENDLESS });
    yield;
    if (typeof outcome !== 'string' && count % 10 < 2) yield* buildMould(new ScoredSolid(outcome.parts[0].mesh, RECIPE));
  }
}
