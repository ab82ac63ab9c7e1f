import package::anatomy::figure::floorUnderFigure;
import package::anatomy::figure::{enterFigure, keyThroughFigure, lightInFigure, onMould, reflectionOfFigure};
import package::anatomy::sculpture::shapeAt;
import package::render::shaders::hit;
import package::render::shaders::lamps::softbox;
import package::render::shaders::math::{rolled, unit};
import package::render::shaders::rays::{Lighting, Path, Run};
import package::render::shaders::skin::SkinPoint;
import package::render::shaders::surface::Surface;
import package::specimens::sculpture::anatomy::entryMedium;

fn lightInside(surface: Surface, run: Run, thickness: f32, before: Lighting) -> Lighting {
  return lightInFigure(surface, run, before);
}

// How much the normals round the point lean toward it: 0 on a flat or a bulge, and 1 in a hollow.
fn hollowness(normal: vec3f) -> f32 {
  let side = unit(cross(normal, vec3f(0.1, 1.0, 0.2)));
  var lean = 0.0;
  for (var tap = 0; tap < rolled(4); tap++) {
    let outward = select(side, cross(normal, side), tap < 2) * f32((tap & 1) * 2 - 1);
    lean -= dot(shapeAt(hit::rest + 0.09 * outward).xyz, outward);
  }
  return smoothstep(-0.15, 0.9, lean) * onMould(hit::rest);
}

// Hollows, and whatever faces down, are stained a little deeper, so that a face's features can be read.
fn enterJelly(surface: Surface, run: Run, lighting: Lighting, clear: f32) -> Path {
  let shade = smoothstep(-0.55, 0.5, dot(hit::normal, vec3f(0.3, -0.85, -0.4))) * surface.roundness;
  return enterFigure(surface, run, entryMedium(), 1.3 * hollowness(surface.detail.normal) + 0.4 * shade);
}

// One more light, beside the camera, glints on shallow relief and on the bevels of an upright face.
fn reflectionOf(surface: Surface, direction: vec3f, blur: f32) -> vec3f {
  let front = softbox(direction, normalize(vec3f(-0.35, 0.12, 0.93)), vec2f(0.13, 0.26), blur + 0.03);
  return reflectionOfFigure(surface, direction, blur) + front * mix(1.5, 17.0, surface.roundness) * surface.keyShare;
}

fn keyThrough(point: SkinPoint) -> vec3f { return keyThroughFigure(point); }

fn finishFloor(uv: vec2f) -> vec3f { return floorUnderFigure(uv); }
