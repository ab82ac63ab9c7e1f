// Lettering is narrow and round, so it is lit as a lens is, and not as a deep body.
import package::anatomy::lens::{enterLens, keyThroughLens, lightInLens, reflectionOfLens};
import package::render::shaders::bindings::media;
import package::render::shaders::rays::{Lighting, Path, Run};
import package::render::shaders::skin::SkinPoint;
import package::render::shaders::surface::Surface;

fn lightInside(surface: Surface, run: Run, thickness: f32, before: Lighting) -> Lighting {
  return lightInLens(surface, run, before);
}

fn enterJelly(surface: Surface, run: Run, lighting: Lighting, clear: f32) -> Path { return enterLens(surface, run); }

fn reflectionOf(surface: Surface, direction: vec3f, blur: f32) -> vec3f {
  return reflectionOfLens(surface, direction, blur, media.stands);
}

fn keyThrough(point: SkinPoint) -> vec3f { return keyThroughLens(point); }
