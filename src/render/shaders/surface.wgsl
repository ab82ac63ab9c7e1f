// Where a view ray meets any jelly, and what the surface mirrors there.
import hooks::{REFLECTANCE, REFRACTIVE_INDEX, keyPastProps, mediumAt, reflectionOf, skinDetailAt};
import package::render::shaders::bindings::frame;
import package::render::shaders::fresnel::schlick;
import package::render::shaders::hit;
import package::render::shaders::math::unit;
import package::render::shaders::planes::onPlane;
import package::render::shaders::skin::cofactorOf;

// The skin at a point, finer than its triangles. Directions are in rest space.
struct SkinDetail {
  normal: vec3f,
  // The slope of the relief, which tilts the normal.
  slope: vec3f,
  // How much a reflection is blurred, in radians.
  roughness: f32,
  sugar: f32,
  // 1 on a cut face, for a jelly whose cut faces look different.
  cut: f32,
}

// What the jelly is like at `hit`.
struct Surface {
  // The view ray's direction after it has bent.
  refracted: vec3f,
  // The distance from the eye.
  away: f32,
  // How much the normal turns across one pixel.
  curvature: f32,
  // 0 on a flat face, 1 on anything rounded.
  roundness: f32,
  // How much of the key light gets past the props.
  keyShare: f32,
  warmth: f32,
  detail: SkinDetail,
  // These carry directions between rest space and the world.
  toWorld: mat3x3f,
  toRest: mat3x3f,
}

// Fills in `hit`, and gives the rest of what is known there. `stretch` is the deformation gradient.
fn surfaceAt(world: vec3f, rest: vec3f, restNormal: vec3f, stretch: mat3x3f, warmth: f32) -> Surface {
  hit::world = world;
  hit::rest = rest;
  let cofactor = cofactorOf(stretch);
  let meshNormal = unit(restNormal);
  let detail = skinDetailAt(meshNormal, warmth);
  let normal = unit(cofactor * (detail.normal - detail.slope + detail.normal * dot(detail.slope, detail.normal)));
  let curvature = min(length(fwidth(normal)), 0.3);
  let bending = length(fwidth(meshNormal)) / max(length(fwidth(rest)), 1e-6);
  let roundness = smoothstep(0.02, 0.4, bending) * (1.0 - onPlane(rest, meshNormal));
  hit::view = unit(world - frame.eye);
  // At a silhouette the normal can face away from the eye, so it is turned back.
  // An edge that is only shaded as round is turned further, or it would be outlined in grey.
  let margin = mix(0.02, 0.4, smoothstep(0.1, 0.35, distance(detail.normal, meshNormal)));
  hit::normal = unit(normal - hit::view * max(dot(normal, hit::view) + margin, 0.0));
  return Surface(
    refract(hit::view, hit::normal, 1.0 / REFRACTIVE_INDEX), distance(world, frame.eye), curvature, roundness,
    keyPastProps(world), warmth, detail, stretch, transpose(cofactor),
  );
}

// The direction toward the key light from inside the jelly, in rest space. Refraction makes it steeper.
fn keyWithin(surface: Surface) -> vec3f { return unit(surface.toRest * unit(frame.key + vec3f(0.0, 0.6, 0.0))); }

// 1 where the jelly can be seen into, and 0 on skin, which hides seeds and bubbles.
fn clearness() -> f32 { return 1.0 - smoothstep(12.0, 38.0, mediumAt(hit::rest, 0.1).a); }

// Lays the wet film's reflections over the light from inside.
fn glaze(surface: Surface, inside: vec3f) -> vec3f {
  let blur = surface.detail.roughness + surface.curvature * 0.9;
  let reflection = reflectionOf(surface, reflect(hit::view, hit::normal), blur);
  return mix(inside, reflection, schlick(-dot(hit::view, hit::normal), REFLECTANCE));
}
