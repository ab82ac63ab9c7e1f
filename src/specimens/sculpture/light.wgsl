import package::anatomy::figure::{enclosure, enterFigure, keyThroughFigure, lightInFigure, reflectionOfFigure};
import package::render::shaders::hit;
import package::render::shaders::rays::{Lighting, Path, Run};
import package::render::shaders::skin::SkinPoint;
import package::render::shaders::surface::Surface;
import package::specimens::sculpture::anatomy::entryMedium;

fn lightInside(surface: Surface, run: Run, thickness: f32, before: Lighting) -> Lighting {
  return lightInFigure(surface, run, before);
}

// Fine grooves, and whatever faces down, are stained a little deeper, so that a face's features can be read.
fn enterJelly(surface: Surface, run: Run, lighting: Lighting, clear: f32) -> Path {
  let groove = enclosure(surface.detail.normal * 0.08, 0.08);
  let shade = smoothstep(-0.55, 0.5, dot(hit::normal, vec3f(0.3, -0.85, -0.4))) * surface.roundness;
  return enterFigure(surface, run, entryMedium(), 1.6 * groove + 0.5 * shade);
}

fn reflectionOf(surface: Surface, direction: vec3f, blur: f32) -> vec3f {
  return reflectionOfFigure(surface, direction, blur);
}

fn keyThrough(point: SkinPoint) -> vec3f { return keyThroughFigure(point); }
