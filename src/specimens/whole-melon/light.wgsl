import package::anatomy::whole_fruit::{floorUnderFruit, keyThroughFruit, lightInFruit, wetReflection, wetSkin};
import package::render::shaders::hit;
import package::render::shaders::noise::pitSlope;
import package::render::shaders::rays::{Lighting, Run};
import package::render::shaders::skin::SkinPoint;
import package::render::shaders::surface::{SkinDetail, Surface};
import package::specimens::whole_melon::anatomy::melonDepth;
import package::specimens::whole_melon::constants::RADII;

fn skinDetailAt(meshNormal: vec3f, warmth: f32) -> SkinDetail {
  var detail = wetSkin(meshNormal, melonDepth(hit::rest));
  // The flesh's fine grain breaks the edge of a highlight into sparkles.
  if (detail.cut > 0.0) { detail.slope += 0.04 * detail.cut * pitSlope(hit::rest * 13.0); }
  return detail;
}

fn reflectionOf(surface: Surface, direction: vec3f, blur: f32) -> vec3f {
  return wetReflection(surface, direction, blur);
}

fn lightInside(surface: Surface, run: Run, thickness: f32, before: Lighting) -> Lighting {
  return lightInFruit(surface, run, thickness, before, RADII, vec3f(0.85, 0.9, 0.6));
}

fn keyThrough(point: SkinPoint) -> vec3f { return keyThroughFruit(point); }

fn finishFloor(uv: vec2f) -> vec3f { return floorUnderFruit(uv); }
