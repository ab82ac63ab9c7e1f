// Where a view ray meets any jelly, and what the surface mirrors there.
import hooks::{REFLECTANCE, REFRACTIVE_INDEX, keyPastProps, mediumAt, reflectionOf, skinDetailAt};
import package::render::shaders::bindings::frame;
import package::render::shaders::fresnel::schlick;
import package::render::shaders::math::unit;
import package::render::shaders::planes::onPlane;
import package::render::shaders::skin::{SkinPoint, cofactorOf, stretchOf};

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

struct Surface {
  world: vec3f,
  rest: vec3f,
  normal: vec3f,
  // The ray's direction from the eye, and after it has bent.
  view: vec3f,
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

fn surfaceAt(point: SkinPoint) -> Surface {
  let cofactor = cofactorOf(point);
  let meshNormal = unit(point.restNormal);
  let detail = skinDetailAt(point, meshNormal);
  var normal = unit(cofactor * (detail.normal - detail.slope + detail.normal * dot(detail.slope, detail.normal)));
  let curvature = min(length(fwidth(normal)), 0.3);
  let bending = length(fwidth(meshNormal)) / max(length(fwidth(point.rest)), 1e-6);
  let roundness = smoothstep(0.02, 0.4, bending) * (1.0 - onPlane(point.rest, meshNormal));
  let view = unit(point.world - frame.eye);
  // At a silhouette the normal can face away from the eye, so it is turned back.
  // An edge that is only shaded as round is turned further, or it would be outlined in grey.
  let margin = mix(0.02, 0.4, smoothstep(0.1, 0.35, distance(detail.normal, meshNormal)));
  normal = unit(normal - view * max(dot(normal, view) + margin, 0.0));
  return Surface(
    point.world, point.rest, normal, view, refract(view, normal, 1.0 / REFRACTIVE_INDEX),
    distance(point.world, frame.eye), curvature, roundness, keyPastProps(point.world), point.warmth, detail,
    stretchOf(point), transpose(cofactor),
  );
}

// The direction toward the key light from inside the jelly, in rest space. Refraction makes it steeper.
fn keyWithin(surface: Surface) -> vec3f { return unit(surface.toRest * unit(frame.key + vec3f(0.0, 0.6, 0.0))); }

// 1 where the jelly can be seen into, and 0 on skin, which hides seeds and bubbles.
fn clearnessAt(surface: Surface) -> f32 { return 1.0 - smoothstep(12.0, 38.0, mediumAt(surface.rest, 0.1).a); }

// Lays the wet film's reflections over the light from inside.
fn glaze(surface: Surface, inside: vec3f) -> vec3f {
  let blur = surface.detail.roughness + surface.curvature * 0.9;
  let reflection = reflectionOf(surface, reflect(surface.view, surface.normal), blur);
  return mix(inside, reflection, schlick(-dot(surface.view, surface.normal), REFLECTANCE));
}
