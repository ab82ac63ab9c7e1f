import package::anatomy::lens::{enterLens, keyThroughLens, lightInLens, reflectionOfLens};
import package::render::shaders::hit;
import package::render::shaders::rays::{Lighting, Path, Run};
import package::render::shaders::skin::SkinPoint;
import package::render::shaders::surface::Surface;
import package::specimens::gummy_bear::markings::markingsAt;

fn lightInside(surface: Surface, run: Run, thickness: f32, before: Lighting) -> Lighting {
  return lightInLens(surface, run, before);
}

fn enterJelly(surface: Surface, run: Run, lighting: Lighting, clear: f32) -> Path {
  let path = enterLens(surface, run);
  return Path(path.light, path.share * exp(-2.8 * markingsAt(hit::rest).w), path.medium);
}

fn reflectionOf(surface: Surface, direction: vec3f, blur: f32) -> vec3f {
  return reflectionOfLens(surface, direction, blur, 1.0);
}

fn keyThrough(point: SkinPoint) -> vec3f { return keyThroughLens(point); }
