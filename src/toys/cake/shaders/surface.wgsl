// The cake's surface, with its sharp cuts and its melting.
import package::render::shaders::bindings::{nodeWarmth, piece};
import package::render::shaders::hit;
import package::render::shaders::lamps::gleam;
import package::render::shaders::noise::noise;
import package::render::shaders::surface::{SkinDetail, Surface};
import package::render::shaders::surroundings::surroundings;
import package::specimens::rainbow_cake::constants::{LOWER_TOP, UPPER_TOP};
import package::specimens::rainbow_cake::outline::outlineAt;
import package::toys::cake::shaders::interior::notchShade;
import package::toys::cake::shaders::lights::{daylight, flamesAlong};
import package::toys::cake::shaders::room::{RIM_COLOUR, WINDOW_COLOUR};
import package::toys::cake::shaders::walls::alongWall;

fn warmthOf(node: f32) -> f32 { return textureLoad(nodeWarmth, vec2i(0, i32(node)), 0).r; }

// The skin lies on the hull's faces, which have three nodes.
fn warmthAmong(nodes: vec4f, weights: vec4f) -> f32 {
  return dot(vec3f(warmthOf(nodes.x), warmthOf(nodes.y), warmthOf(nodes.z)), weights.xyz);
}

// The normal at a point of the skin, as if the cuts' edges were rounded. Its fourth part is 1 on a cut face.
fn roundedNormal(rest: vec3f, faceNormal: vec3f) -> vec4f {
  let outline = outlineAt(rest);
  let nearOutside = saturate(1.0 + min(outline.w + 0.004, 0.0) / piece.edgeRadius);
  var normal = outline.xyz * (nearOutside * nearOutside + 1e-4);
  for (var index = 0; index < i32(piece.wallCount); index++) {
    let wall = piece.walls[index];
    let gap = wall.w - dot(wall.xyz, rest);
    let along = alongWall(wall, rest);
    let pastEnd = max(max(piece.spans[index].x - along, along - piece.spans[index].y), 0.0);
    let near = saturate(1.0 - length(vec2f(gap, pastEnd)) / piece.edgeRadius);
    normal += wall.xyz * (near * near * sign(select(gap, dot(wall.xyz, faceNormal), abs(gap) < 1e-4)));
  }
  return vec4f(normalize(normal + faceNormal * 1e-3), 1.0 - nearOutside);
}

fn skinDetailAt(meshNormal: vec3f, warmth: f32) -> SkinDetail {
  let rest = hit::rest;
  let rounded = roundedNormal(rest, meshNormal);
  // A mould leaves slow ripples, a blade leaves fine upright ones, and melting leaves runs.
  let ripples = 0.014 * sin(rest.zxy * 3.7 + 2.0 * sin(rest * 2.3 + rest.yzx * 1.9));
  let runs = sin(rest.zyx * vec3f(17.0, 4.0, 17.0) + 2.5 * sin(rest.yzx * vec3f(2.0, 7.0, 7.0)));
  let roughness = (0.018 + 0.012 * noise(rest * 4.0) + 0.025 * rounded.w) * (1.0 - warmth);
  return SkinDetail(rounded.xyz, ripples + runs * (0.011 * rounded.w + 0.07 * warmth), roughness, 0.0, rounded.w);
}

fn reflectionOf(surface: Surface, direction: vec3f, blur: f32) -> vec3f {
  // Each tier has its gleams just under its shoulder.
  let height = hit::rest.y;
  let lift = select(UPPER_TOP - 0.46 - height, (LOWER_TOP - 0.57 - height) * 0.75, height < LOWER_TOP + 0.03) * 0.42;
  let strips = WINDOW_COLOUR * 60.0 * gleam(direction, vec3f(-0.9, -0.36, 0.45), vec2f(0.075, 0.16), lift, blur)
    + RIM_COLOUR * 14.0 * gleam(direction, vec3f(0.9, -0.36, -0.35), vec2f(0.05, 0.2), lift, blur);
  // The bright plate would veil the colours, so it is dimmed, as by a polariser.
  let dimming = (1.0 - 0.85 * notchShade) * mix(0.5, 1.0, surface.keyShare)
    * mix(0.4, 1.0, smoothstep(-0.1, 0.1, direction.y));
  let glare = surroundings(hit::world, direction, blur) * dimming + strips * daylight();
  // A whole light mirrored in a flat face would hide its stripes.
  return glare / (1.0 + surface.detail.cut * glare.g * 1.2) + flamesAlong(hit::world, direction, blur);
}
