import { mat4 } from 'wgpu-matrix';
import { LazyMesh } from '../../../geometry/props/lazy-mesh.ts';
import type { Patch } from '../../../geometry/props/patches.ts';
import type { Body } from '../../../physics/body.ts';
import type { Material } from '../../../physics/material.ts';
import type { Constraint } from '../../../physics/world.ts';
import type { Prop } from '../../../render/scene.ts';
import { FINISH, PLATE } from '../constants.ts';
import { STEP } from '../feel.ts';

/** Past the rim, the collision height falls back to 0 over this distance, since jelly could hook on a sharp edge. */
const OUTER_SLOPE = 0.4;
/** A node within `FILM` of the plate is pulled down by `SUCTION`, in units per second², as wet jelly clings. */
const FILM = 0.025;
const SUCTION = 120;
const KNOCK = { distance: 0.075, steps: Math.round(0.15 / STEP) } as const;

export function plateHeight(x: number, z: number): number {
  const radius = Math.sqrt(x * x + z * z);
  const share =
    radius < PLATE.radius
      ? (radius - PLATE.well) / (PLATE.radius - PLATE.well)
      : 1 - (radius - PLATE.radius) / OUTER_SLOPE;
  return share > 0 ? PLATE.rim * share * share * (3 - 2 * share) : 0;
}

function platePatches(): Patch[] {
  const lip = 0.04;
  const ring = (rows: number, outline: (share: number) => [number, number]): Patch => ({
    finish: FINISH.plate,
    columns: 128,
    rows,
    at: (u, v) => [
      outline(v)[0] * Math.cos(2 * Math.PI * u),
      outline(v)[1],
      -outline(v)[0] * Math.sin(2 * Math.PI * u),
    ],
  });
  const top = (radius: number): [number, number] => [radius, plateHeight(radius, 0)];
  return [
    ring(3, (v) => [
      PLATE.well + 0.1 + (PLATE.radius - PLATE.well - 0.1) * v,
      PLATE.table + (PLATE.rim - 2 * lip - PLATE.table) * Math.sin((v * Math.PI) / 2),
    ]),
    ring(8, (v) => [PLATE.radius + lip * Math.sin(v * Math.PI), PLATE.rim - lip - lip * Math.cos(v * Math.PI)]),
    ring(14, (v) => top(PLATE.radius + (PLATE.well - PLATE.radius) * v)),
    ring(1, (v) => top(PLATE.well * (1 - v))),
  ];
}

export const PLATE_MESH = new LazyMesh(platePatches);

/** The plate: its rim, the way that jelly clings to it, and its jolt when it is knocked. */
export class Plate implements Constraint {
  readonly prop: Prop = {
    model: PLATE_MESH.model,
    matrix: mat4.identity(),
    middle: [0, 0, 0],
    reach: 0,
    visible: true,
  };
  /** The body that is being carried, which suction leaves alone. */
  lifted: Body | null = null;
  private readonly jolt = new Float32Array(3);
  private knockSteps = 0;

  constructor(private readonly bodies: readonly Body[]) {}

  get ringing(): boolean {
    return this.knockSteps > 0;
  }

  /** Jolts the plate from a point on it toward its centre. */
  knock(x: number, z: number): void {
    if (this.ringing) return;
    this.jolt.set([x, 0, z].map((part) => (-part * KNOCK.distance) / (Math.hypot(x, z) || 1)));
    this.knockSteps = KNOCK.steps;
  }

  reset(): void {
    this.knockSteps = 0;
    this.lifted = null;
    mat4.identity(this.prop.matrix);
  }

  prepare(): void {
    if (!this.ringing) return;
    const { bodies, jolt } = this;
    const { matrix } = this.prop;
    const share = Math.sin((Math.PI * --this.knockSteps) / KNOCK.steps) ** 2;
    const x = jolt[0] * share - matrix[12],
      z = jolt[2] * share - matrix[14];
    matrix[12] += x;
    matrix[14] += z;
    for (let index = 0; index < bodies.length; index++) {
      const { positions, nodeCount } = bodies[index];
      bodies[index].wake();
      for (let at = 0; at < nodeCount * 4; at += 4) {
        if (positions[at + 1] > FILM) continue;
        positions[at] += x;
        positions[at + 2] += z;
      }
    }
  }

  solve({ substeps, kineticFriction }: Material): void {
    const pull = SUCTION * (STEP / substeps) ** 2;
    for (let index = 0; index < this.bodies.length; index++) {
      const body = this.bodies[index];
      if (body.asleep || body.box.min[1] > 2 * PLATE.rim) continue;
      const { positions, previous, nodeCount } = body;
      for (let at = 0; at < nodeCount * 4; at += 4) {
        if (positions[at + 1] >= PLATE.rim) continue;
        const x = positions[at],
          z = positions[at + 2];
        const height = x * x + z * z > PLATE.well * PLATE.well ? plateHeight(x, z) : 0;
        if (positions[at + 1] < height + FILM && body !== this.lifted) positions[at + 1] -= pull;
        // The kernel's floor at y = 0 already handles the plate's flat middle.
        const depth = height - positions[at + 1];
        if (height === 0 || depth <= 0) continue;
        const slideX = x - previous[at],
          slideZ = z - previous[at + 2];
        const grip = Math.min(1, (kineticFriction * depth) / (Math.sqrt(slideX * slideX + slideZ * slideZ) + 1e-12));
        positions[at] -= slideX * grip;
        positions[at + 1] = height;
        positions[at + 2] -= slideZ * grip;
      }
    }
  }
}
