import package::anatomy::whole_fruit::{floorUnderFruit, keyThroughFruit, lightInFruit, wetReflection, wetSkin};
import package::render::shaders::hit;
import package::render::shaders::rays::{Lighting, Run};
import package::render::shaders::skin::SkinPoint;
import package::render::shaders::surface::{SkinDetail, Surface};
import package::specimens::whole_orange::anatomy::orangeDepth;
import package::specimens::whole_orange::constants::RADII;

fn skinDetailAt(meshNormal: vec3f, warmth: f32) -> SkinDetail {
  // The juice sacs stand a little proud, in ridges that run out from the core.
  let rest = hit::rest;
  let wander = 2.5 * sin(length(rest.yz) * 9.0 + rest.x * 7.0 + rest.y * 5.0);
  let ridges = sin(atan2(rest.z, rest.y + 1e-6) * 66.0 + wander);
  let grain = 0.009 * vec3f(sin(rest.x * 34.0 + 2.0 * ridges), -rest.z * ridges, rest.y * ridges);
  var detail = wetSkin(meshNormal, orangeDepth(rest));
  detail.slope += grain * detail.cut;
  return detail;
}

fn reflectionOf(surface: Surface, direction: vec3f, blur: f32) -> vec3f {
  return wetReflection(surface, direction, blur);
}

fn lightInside(surface: Surface, run: Run, thickness: f32, before: Lighting) -> Lighting {
  return lightInFruit(surface, run, thickness, before, RADII, vec3f(0.62, 0.45, 0.4));
}

fn keyThrough(point: SkinPoint) -> vec3f { return keyThroughFruit(point); }

fn finishFloor(uv: vec2f) -> vec3f { return floorUnderFruit(uv); }
