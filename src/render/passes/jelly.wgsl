// The jelly program: every entry point that needs a toy's look. `package::look` is the toy's look.wgsl.
// A toy may also replace any file of shaders/ with one of the same name in its own shaders/.
import package::render::shaders::cover::{Cover, cover};
import package::render::shaders::frame::{frame, ontoFloorMap, alongKey, nearnessOf, screenUv};
import package::render::shaders::ground::groundSeen;
import package::render::shaders::interior::{traceInterior, keyThrough, glowAt};
import package::render::shaders::noise::pixelNoise;
import package::render::shaders::prop::{PropPoint, placeProp};
import package::render::shaders::refraction::{backDistance, buriedProp, sceneBeyond};
import package::render::shaders::skin::{SkinPoint, skinVertex};
import package::render::shaders::studio::surroundings;
import package::render::shaders::surface::{surfaceAt, glaze};
import package::render::shaders::tone::toneMap;
import package::render::shaders::traced::Buried;
import package::look::shadeProp;

const GROUND_LEVEL = 1e-4;

@group(0) @binding(8) var picture: texture_2d<f32>;

@vertex fn jellyVertex(
  @location(0) rest: vec3f, @location(1) anchor: vec3f, @location(2) normal: vec3f, @location(3) nodes: vec4f, @location(4) weights: vec4f, @location(5) freshCut: vec4f,
) -> SkinPoint {
  return skinVertex(rest, anchor, normal, nodes, weights, freshCut);
}

@vertex fn shadowVertex(
  @location(0) rest: vec3f, @location(1) anchor: vec3f, @location(2) normal: vec3f, @location(3) nodes: vec4f, @location(4) weights: vec4f, @location(5) freshCut: vec4f,
) -> SkinPoint {
  var point = skinVertex(rest, anchor, normal, nodes, weights, freshCut);
  point.pixel = ontoFloorMap(alongKey(point.world));
  return point;
}

@vertex fn heightVertex(
  @location(0) rest: vec3f, @location(1) anchor: vec3f, @location(2) normal: vec3f, @location(3) nodes: vec4f, @location(4) weights: vec4f, @location(5) freshCut: vec4f,
) -> SkinPoint {
  var point = skinVertex(rest, anchor, normal, nodes, weights, freshCut);
  point.pixel = ontoFloorMap(point.world.xz);
  return point;
}

@fragment fn shadowFragment(point: SkinPoint) -> @location(0) vec4f {
  return vec4f(mix(keyThrough(point), vec3f(1.0), smoothstep(1.5, 4.0, point.world.y / frame.scale)), nearnessOf(point.world.y));
}

@fragment fn heightFragment(point: SkinPoint) -> @location(0) vec4f {
  return vec4f(glowAt(point.rest), nearnessOf(point.world.y));
}

// The whole part and the fraction go in two channels, because a half float is too coarse for the distance.
@fragment fn backFaceFragment(point: SkinPoint) -> @location(0) vec4f {
  let away = distance(point.world, frame.eye);
  return vec4f(floor(away), fract(away), 0.0, 1.0);
}

@fragment fn rearFragment(point: SkinPoint) -> @location(0) vec4f {
  if (distance(point.world, frame.eye) < backDistance(screenUv(point.world) * frame.resolution) - 0.08) { discard; }
  let surface = surfaceAt(point);
  let inside = traceInterior(surface, 4.0, 0.0, 1.0, Buried());
  return vec4f(glaze(surface, inside.light + inside.exitShare * surroundings(inside.exitPoint, inside.exitDirection, 0.4)), -1.0);
}

@fragment fn jellyFragment(point: SkinPoint) -> @location(0) vec4f {
  let surface = surfaceAt(point);
  let thickness = max(backDistance(point.pixel.xy) - surface.away, 0.0);
  let inside = traceInterior(surface, frame.marchSteps, frame.bounces, thickness, buriedProp(surface, point.pixel.xy, thickness));
  return vec4f(glaze(surface, inside.light + inside.exitShare * sceneBeyond(inside.exitPoint, inside.exitDirection)), 0.0);
}

@vertex fn propVertex(@location(0) local: vec3f, @location(1) normal: vec3f, @location(2) finish: f32) -> PropPoint {
  return placeProp(local, normal, finish);
}

@vertex fn propShadowVertex(@location(0) local: vec3f, @location(1) normal: vec3f, @location(2) finish: f32) -> PropPoint {
  var point = placeProp(local, normal, finish);
  point.pixel = ontoFloorMap(alongKey(point.world));
  return point;
}

// Alpha is how much of the floor shows through it. An edge far brighter than white would stay jagged after multisampling.
@fragment fn propFragment(point: PropPoint) -> @location(0) vec4f { return min(shadeProp(point), vec4f(1.4)); }

// A positive alpha marks a prop for the jelly shader, and says how far away it is. What the jelly stands on counts as floor.
@fragment fn propBehindFragment(point: PropPoint) -> @location(0) vec4f {
  let shaded = shadeProp(point);
  return vec4f(shaded.rgb + frame.floorColour * shaded.a, distance(point.world, frame.eye) * step(GROUND_LEVEL, point.world.y));
}

@fragment fn propShadowFragment(point: PropPoint) -> @location(0) vec4f {
  if (point.world.y < GROUND_LEVEL) { discard; }
  return vec4f(vec3f(mix(0.3, 1.0, smoothstep(1.0, 3.0, point.world.y / frame.scale))), nearnessOf(point.world.y));
}

@vertex fn coverVertex(@builtin(vertex_index) index: u32) -> Cover { return cover(index); }

fn floorSeenAt(uv: vec2f) -> vec4f {
  let ahead = frame.inverseViewProjection * vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.9, 1.0);
  return groundSeen(ahead.xyz / ahead.w - frame.eye);
}

@fragment fn floorBehindFragment(at: Cover) -> @location(0) vec4f { return vec4f(floorSeenAt(at.uv).rgb, 0.0); }

// The dither stays under half a level, so that the far floor rounds to the page's own colour.
@fragment fn toneMapFragment(at: Cover) -> @location(0) vec4f {
  var texel = textureLoad(picture, vec2i(at.pixel.xy), 0);
  if (texel.a > 0.0) { texel = vec4f(texel.rgb, 0.0) + floorSeenAt(at.uv) * texel.a; }
  return vec4f(toneMap(texel, at.uv) + (pixelNoise(at.pixel.xy) - 0.5) * (0.8 / 255.0), 1.0);
}
