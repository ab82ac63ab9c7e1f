import hooks::mediumAt;
import package::anatomy::figure::floorUnderFigure;
import package::anatomy::figure::{enterFigure, keyThroughFigure, lightInFigure, reflectionOfFigure};
import package::render::shaders::hit;
import package::render::shaders::rays::{Lighting, Path, Run};
import package::render::shaders::skin::SkinPoint;
import package::render::shaders::surface::Surface;
import package::specimens::gummy_bear::markings::markingsAt;

fn lightInside(surface: Surface, run: Run, thickness: f32, before: Lighting) -> Lighting {
  return lightInFigure(surface, run, before);
}

fn enterJelly(surface: Surface, run: Run, lighting: Lighting, clear: f32) -> Path {
  return enterFigure(surface, run, mediumAt(hit::rest, 0.1), 3.0 * markingsAt(hit::rest).w);
}

fn reflectionOf(surface: Surface, direction: vec3f, blur: f32) -> vec3f {
  return reflectionOfFigure(surface, direction, blur);
}

fn keyThrough(point: SkinPoint) -> vec3f { return keyThroughFigure(point); }

fn finishFloor(uv: vec2f) -> vec3f { return floorUnderFigure(uv); }
