import { type Mat4, mat4, type Vec3, vec3 } from 'wgpu-matrix';

/** The knife's position and orientation in board space. */
export class KnifePose {
  /** The middle of the cutting edge. */
  readonly position: Vec3 = vec3.create();
  /** The rotation about the vertical, in radians. At 0 the tip points along +x. */
  yaw = 0;
  /** The rotation about the cutting edge, in radians. */
  roll = 0;

  /** Sets this pose to `share` of the way from one pose to another, turning the shorter way. */
  blend(from: KnifePose, to: KnifePose, share: number): void {
    vec3.lerp(from.position, to.position, share, this.position);
    this.yaw = from.yaw + Math.atan2(Math.sin(to.yaw - from.yaw), Math.cos(to.yaw - from.yaw)) * share;
    this.roll = from.roll + (to.roll - from.roll) * share;
  }

  isNear(other: KnifePose): boolean {
    const turn = 2 * Math.abs(Math.sin((other.yaw - this.yaw) / 2)) + Math.abs(other.roll - this.roll);
    return turn + vec3.distance(this.position, other.position) < 1e-3;
  }

  writeMatrix(scale: number, out: Mat4): void {
    mat4.translation(this.position, out);
    mat4.rotateY(out, this.yaw, out);
    mat4.rotateX(out, this.roll, out);
    mat4.uniformScale(out, scale, out);
  }
}
