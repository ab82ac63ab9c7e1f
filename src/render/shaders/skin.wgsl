import package::render::shaders::frame::{frame, unit};
import package::render::shaders::warmth::warmthAmong;

struct Piece {
  wallCount: f32,
  // Seeds come first among the inclusions, then bubbles.
  seedCount: f32,
  inclusionCount: f32,
  edgeRadius: f32,
  freshness: f32,
  // Outward normal and offset, in rest space.
  walls: array<vec4f, 12>,
  // Where each wall starts and ends, for a jelly whose cuts can stop short: see scored-mesh.ts.
  spans: array<vec4f, 12>,
  // Three each: centre and size, the long axis, the thin axis.
  inclusions: array<vec4f, 384>,
}

struct SkinPoint {
  @builtin(position) pixel: vec4f,
  @location(0) world: vec3f,
  @location(1) rest: vec3f,
  @location(2) restNormal: vec3f,
  // The columns of the deformation gradient.
  @location(3) stretchX: vec3f,
  @location(4) stretchY: vec3f,
  @location(5) stretchZ: vec3f,
  @location(6) warmth: f32,
}

@group(0) @binding(2) var<uniform> piece: Piece;
// One row of three texels per node: see skinning.ts.
@group(0) @binding(3) var nodeFrames: texture_2d<f32>;

fn nodeFrame(node: f32) -> mat3x4f {
  let row = i32(node);
  return mat3x4f(textureLoad(nodeFrames, vec2i(0, row), 0), textureLoad(nodeFrames, vec2i(1, row), 0), textureLoad(nodeFrames, vec2i(2, row), 0));
}

fn skinVertex(rounded: vec3f, anchor: vec3f, normal: vec3f, nodes: vec4f, weights: vec4f, freshCut: vec4f) -> SkinPoint {
  let rest = rounded + normal * (freshCut.w * piece.freshness);
  let blend = nodeFrame(nodes.x) * weights.x + nodeFrame(nodes.y) * weights.y + nodeFrame(nodes.z) * weights.z + nodeFrame(nodes.w) * weights.w;
  var world = vec4f((anchor + rest - rounded) * 0.5, 1.0) * blend;
  // Between nodes the skin can dip under the floor; there it flattens, as jelly would.
  world.y = max(world.y, 0.0);
  let stretch = transpose(mat3x3f(blend[0].xyz, blend[1].xyz, blend[2].xyz));
  let restNormal = unit(mix(normal, freshCut.xyz, piece.freshness));
  return SkinPoint(frame.viewProjection * vec4f(world, 1.0), world, rest, restNormal, stretch[0], stretch[1], stretch[2], warmthAmong(nodes, weights));
}

fn stretchOf(point: SkinPoint) -> mat3x3f { return mat3x3f(point.stretchX, point.stretchY, point.stretchZ); }

// Carries normals from rest space to the world; its transpose carries directions back.
fn cofactorOf(point: SkinPoint) -> mat3x3f {
  return mat3x3f(cross(point.stretchY, point.stretchZ), cross(point.stretchZ, point.stretchX), cross(point.stretchX, point.stretchY));
}
