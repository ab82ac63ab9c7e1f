import type { Job } from '../math/job.ts';
import { toTriple } from '../math/space.ts';
import type { ConvexField } from '../geometry/fields/convex-field.ts';
import { fillWithTets } from '../geometry/lattices/tet-fill.ts';
import { tetVolume, type TetMesh } from '../geometry/lattices/tet-mesh.ts';
import { surfaceNets } from '../geometry/surfaces/surface-nets.ts';
import { type Surface, volumeInside } from '../geometry/surfaces/surface.ts';
import { buildTetShape, type RestShape } from '../physics/rest-shape.ts';
import { FilledSolid, type Filling } from './filled-solid.ts';

/** A cage is at least this many nodes across, however small. */
const MIN_NODES_ACROSS = 2.1;
/** A thin cage's tets are slivers, and are dropped. It is padded by this much until they fill this share of it. */
const PADDING = 0.012;
const MIN_FILL = 0.5;

function volumeOf({ nodes, tets }: TetMesh): number {
  let volume = 0;
  for (let at = 0; at < tets.length; at += 4) volume += tetVolume(nodes, 3, tets, at);
  return volume;
}

/**
 * Any skin, which may be in several parts, carried by the tets of a convex cage round it. However thin or branched the
 * shape is, it then squashes as one block does, and cannot buckle or pass through itself.
 */
export class CagedSolid extends FilledSolid {
  constructor(
    filling: Filling,
    skin: Surface,
    private readonly cage: ConvexField,
    readonly fineness: number,
  ) {
    super(filling, skin);
  }

  override *restShape(): Job<RestShape> {
    for (let { cage } = this; ; cage = cage.padded([PADDING, PADDING, PADDING])) {
      const { min, max } = cage.box;
      const reach = toTriple(max.map((high, axis) => (high - min[axis]) / 2)),
        middle = toTriple(max.map((high, axis) => (high + min[axis]) / 2));
      const step = Math.min(this.filling.spacing, Math.cbrt(reach[0] * reach[1] * reach[2])) / 3;
      const outline = yield* surfaceNets(cage, reach, step, middle);
      const volume = yield* volumeInside(outline);
      const spacing = Math.min(this.filling.spacing, Math.cbrt(volume) / MIN_NODES_ACROSS);
      const mesh = volume > 0 && (yield* fillWithTets(cage, outline, spacing));
      if (mesh && volumeOf(mesh) >= MIN_FILL * volume) return yield* buildTetShape(mesh, cage);
    }
  }
}
