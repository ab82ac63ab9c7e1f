import hooks::warmthAmong;
import package::render::shaders::bindings::{frame, nodeFrames, piece};
import package::render::shaders::math::unit;

// A vertex of a piece's skin: see `PieceGeometry`.
struct SkinVertex {
  @location(0) rest: vec3f,
  @location(1) anchor: vec3f,
  @location(2) normal: vec3f,
  @location(3) nodes: vec4f,
  @location(4) weights: vec4f,
  @location(5) freshCut: vec4f,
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

fn nodeFrame(node: f32) -> mat3x4f {
  let row = i32(node);
  return mat3x4f(
    textureLoad(nodeFrames, vec2i(0, row), 0),
    textureLoad(nodeFrames, vec2i(1, row), 0),
    textureLoad(nodeFrames, vec2i(2, row), 0),
  );
}

fn skinVertex(vertex: SkinVertex) -> SkinPoint {
  let nodes = vertex.nodes;
  let weights = vertex.weights;
  let sharpening = vertex.normal * (vertex.freshCut.w * piece.freshness);
  let blend = nodeFrame(nodes.x) * weights.x + nodeFrame(nodes.y) * weights.y
    + nodeFrame(nodes.z) * weights.z + nodeFrame(nodes.w) * weights.w;
  var world = vec4f((vertex.anchor + sharpening) * 0.5, 1.0) * blend;
  // Between nodes the skin can dip under the floor; there it flattens, as jelly would.
  world.y = max(world.y, 0.0);
  let stretch = transpose(mat3x3f(blend[0].xyz, blend[1].xyz, blend[2].xyz)) * (1.0 / frame.restScale);
  return SkinPoint(
    frame.viewProjection * vec4f(world, 1.0), world, (vertex.rest + sharpening) * frame.restScale + frame.restOffset,
    unit(mix(vertex.normal, vertex.freshCut.xyz, piece.freshness)), stretch[0], stretch[1], stretch[2],
    warmthAmong(nodes, weights),
  );
}

fn stretchOf(point: SkinPoint) -> mat3x3f { return mat3x3f(point.stretchX, point.stretchY, point.stretchZ); }

// Carries normals from rest space to the world; its transpose carries directions back.
fn cofactorOf(stretch: mat3x3f) -> mat3x3f {
  return mat3x3f(cross(stretch[1], stretch[2]), cross(stretch[2], stretch[0]), cross(stretch[0], stretch[1]));
}
