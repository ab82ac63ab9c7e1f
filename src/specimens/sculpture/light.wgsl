import package::anatomy::lens::{enterLens, keyThroughLens, lightInLens, reflectionOfLens};
import package::anatomy::sculpture::{sampleGrid, shapeAt};
import package::render::shaders::bindings::media;
import package::render::shaders::hit;
import package::render::shaders::rays::{Lighting, Path, Run};
import package::render::shaders::skin::SkinPoint;
import package::render::shaders::surface::Surface;

fn lightInside(surface: Surface, run: Run, thickness: f32, before: Lighting) -> Lighting {
  return lightInLens(surface, run, before);
}

// The model's markings are a glaze on its uncut surface, so they stay crisp. It is thickest where the flesh differs.
fn enterJelly(surface: Surface, run: Run, lighting: Lighting, clear: f32) -> Path {
  let path = enterLens(surface, run);
  if (media.flesh.a == 0.0) { return path; }
  let coat = sampleGrid(hit::rest, media.coatOrigin, media.coatCounts).rgb;
  let contrast = distance(coat, sampleGrid(hit::rest, media.bodyOrigin, media.bodyCounts).rgb);
  let cover = mix(0.22, 0.94, smoothstep(0.04, 0.35, contrast)) * smoothstep(-0.06, -0.025, shapeAt(hit::rest).w);
  let glaze = pow(coat, vec3f(2.2)) * mix(lighting.surface, lighting.flesh, 0.25) * 0.9;
  return Path(mix(path.light, glaze, cover), path.share * (1.0 - cover), path.medium);
}

fn reflectionOf(surface: Surface, direction: vec3f, blur: f32) -> vec3f {
  return reflectionOfLens(surface, direction, blur, 1.0);
}

fn keyThrough(point: SkinPoint) -> vec3f { return keyThroughLens(point); }
