// The light of a big, round fruit: an opaque rind round wet, glowing flesh. Its specimens' hooks call these.
import hooks::{irradiance, reliefAt};
import package::render::hooks::floor::finishFloor as studioFloor;
import package::render::hooks::interior::keyThrough as keyThroughFlesh;
import package::render::shaders::bindings::{frame, piece};
import package::render::shaders::contact_shadow::shadowUnderBody;
import package::render::shaders::hit;
import package::render::shaders::lamps::KEY_COLOUR;
import package::render::shaders::math::unit;
import package::render::shaders::medium::depthInEllipsoid;
import package::render::shaders::planes::onPlane;
import package::render::shaders::rays::{Lighting, Run};
import package::render::shaders::skin::SkinPoint;
import package::render::shaders::studio::studioReflection;
import package::render::shaders::surface::{SkinDetail, Surface, keyWithin};

// A cut face bulges: its slope grows by this much per unit from the fruit's heart.
const BULGE = 0.125;

// A coarse skin spans a flat face with long triangles from its rounded rim, whose normals would show as pale shards.
// So a point that is clear of the rim takes its wall's normal. `depth` is how far it is under the uncut skin.
fn trueNormal(meshNormal: vec3f, depth: f32) -> vec3f {
  var nearest = vec4f(meshNormal, depth);
  var next = 1e3;
  for (var index = 0; index < i32(piece.wallCount); index++) {
    let wall = piece.walls[index];
    let under = wall.w - dot(wall.xyz, hit::rest);
    next = min(next, max(under, nearest.w));
    if (under < nearest.w) { nearest = vec4f(wall.xyz, under); }
  }
  let flatness = smoothstep(0.55, 1.0, (next - nearest.w) / piece.edgeRadius) * step(nearest.w, 0.06);
  return unit(mix(meshNormal, nearest.xyz, flatness));
}

// A film of juice lies unevenly on a cut face.
fn wetSkin(meshNormal: vec3f, depth: f32) -> SkinDetail {
  let normal = trueNormal(meshNormal, depth);
  let rest = hit::rest;
  let relief = reliefAt(rest);
  let cut = onPlane(rest, normal);
  let film = 0.01 * sin(rest.zxy * 3.7 + 1.8 * sin(rest * 2.6 + rest.yzx * 1.9)) - rest * BULGE;
  return SkinDetail(normal, mix(relief.xyz, film, cut), 0.012, relief.w, cut);
}

// A flat face mirrors so little of the room that it would miss every lamp. So it is given a wall of small strip lights,
// and catches one whichever way it lies.
fn wetReflection(surface: Surface, direction: vec3f, blur: f32) -> vec3f {
  let cut = surface.detail.cut;
  var dry = vec3f(0.0);
  if (cut < 1.0) { dry = studioReflection(surface, direction, blur); }
  if (cut <= 0.0) { return dry; }
  let place = vec2f(direction.x * 1.5, atan2(direction.y, direction.z + 1e-6) * 1.909859);
  let off = fract(place + vec2f(0.85 + 0.25 * place.y, 0.3 + 0.3 * place.x)) - 0.5;
  let size = vec2f(0.17, 0.032) + blur * 1.2;
  let core = exp(-pow(dot(off / size, off / size) + 1e-6, 1.5)) * 0.032 / size.y;
  let sheen = exp(-dot(off * off, vec2f(12.0, 30.0)));
  // Face on, the room is left out, since it would wash the flesh pale. Edge on, a face would be black without it.
  let edgeOn = smoothstep(-0.45, -0.15, dot(hit::view, hit::normal));
  let wet = KEY_COLOUR * mix(0.05 + 1.2 * sheen + 40.0 * core, 0.8, edgeOn) * mix(0.45, 1.0, surface.keyShare);
  return mix(dry, wet, cut);
}

// The key light comes in by the cut faces and gathers, in slow folds, on the side of the flesh that is away from it.
// It is measured well below the surface, so it shifts against the seeds as the fruit moves. `warmth` is
// the light that is added where it gathers most.
fn lightInFruit(surface: Surface, run: Run, thickness: f32, before: Lighting, radii: vec3f, warmth: vec3f) -> Lighting {
  // A ray that has bounced carries little, so it keeps the light that it had.
  if (!run.isFirst) { return before; }
  let deep = run.origin + run.direction * 0.7;
  let inFlesh = smoothstep(0.12, 0.34, depthInEllipsoid(run.origin, radii));
  let key = keyWithin(surface);
  let across = key - surface.detail.normal * dot(key, surface.detail.normal);
  let gathered = smoothstep(-0.55, 0.6, -dot(run.origin / radii, across) / (length(across) + 0.2));
  let strained = deep * 3.4 + hit::world * 1.3;
  let folds = sin(strained.x + 1.6 * sin(strained.z * 0.8 + strained.y))
    + sin(strained.z * 1.3 - strained.x * 0.5 + strained.y);
  let glow = mix(gathered * (1.0 - 0.25 * abs(folds)), 0.75, exp(-1.5 * thickness));
  let lit = irradiance(hit::normal, surface.keyShare);
  let within = (0.25 * lit + 0.8) * (0.68 + glow * warmth);
  let height = hit::world.y / frame.scale;
  let shaded = lit * mix(vec3f(0.45, 0.3, 0.22), vec3f(0.98), smoothstep(-0.03, 0.24, height));
  return Lighting(mix(shaded, within * mix(0.6, 1.0, smoothstep(0.0, 0.15, height)), inFlesh), within);
}

// Milky flesh focuses little of the key light. A bright pool far from a piece would make it seem to hover.
fn keyThroughFruit(point: SkinPoint) -> vec3f { return min(keyThroughFlesh(point), vec3f(0.85, 0.4, 0.3)); }

// Little light comes through the rind, so the floor under it is dark.
fn floorUnderFruit(uv: vec2f) -> vec3f {
  let lost = shadowUnderBody(uv, 0.22);
  return pow(max(studioFloor(uv), vec3f(1e-4)), vec3f(1.2)) * mix(vec3f(0.16), vec3f(1.0), (1.0 - lost) * (1.0 - lost));
}
