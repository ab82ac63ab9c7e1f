import package::render::shaders::frame::{frame, unit};
import package::render::shaders::ground::{GLAZE, lightOnGround};
import package::render::shaders::knife_material::shadeKnife;
import package::render::shaders::lamps::keyHighlight;
import package::render::shaders::prop::PropPoint;
import package::render::shaders::studio::{irradiance, studio};
import package::toys::cake::room::{daylight, firelight};

// The finishes of finishes.ts.
const PLATE = 4.0;
const SOOT = 5.0;
const BRASS = 6.0;
const WAX = 7.0;

fn china(world: vec3f, normal: vec3f, view: vec3f) -> vec3f {
  let grazing = 1.0 - saturate(-dot(view, normal));
  let mirrored = reflect(view, normal);
  let sheen = min(studio(mirrored, 0.2), vec3f(4.0)) * (0.02 + 0.2 * grazing * grazing * grazing * grazing);
  let slope = irradiance(normal, 1.0).g / irradiance(vec3f(0.0, 1.0, 0.0), 1.0).g;
  return GLAZE * lightOnGround(world) * slope * slope * mix(0.55, 1.0, smoothstep(-0.7, 0.2, normal.y)) + sheen;
}

fn wax(point: PropPoint, normal: vec3f, view: vec3f) -> vec3f {
  let warm = mat3x3f(0.9, 0.16, 0.3, 0.95, 0.4, 0.1, 0.85, 0.66, 0.06);
  let cool = mat3x3f(0.16, 0.62, 0.25, 0.12, 0.42, 0.9, 0.48, 0.22, 0.85);
  let pastel = i32(point.finish - WAX + 0.5);
  let spiral = sin(atan2(point.local.x, point.local.z + 1e-6) + point.local.y * 48.0);
  let colour = mix(vec3f(0.92, 0.89, 0.84), select(warm[pastel % 3], cool[pastel % 3], pastel > 2), smoothstep(-0.25, 0.25, spiral));
  let grazing = 1.0 - saturate(-dot(view, normal));
  return colour * (irradiance(normal, 1.0) * (1.3 + 0.35 * grazing * grazing) + firelight(point.world, normal, 0.6)) + 0.03 * daylight() * keyHighlight(normal, -view, 0.3);
}

fn shadeProp(point: PropPoint) -> vec4f {
  let normal = unit(point.normal);
  let view = unit(point.world - frame.eye);
  if (point.finish < PLATE - 0.5) { return vec4f(shadeKnife(point.world, point.local, normal, point.finish) * min(daylight() + firelight(point.world, normal, 0.5), vec3f(1.1)), 0.0); }
  if (point.finish < PLATE + 0.5) { return vec4f(china(point.world, normal, view), 0.0); }
  if (point.finish > BRASS + 0.5) { return vec4f(wax(point, normal, view), 0.0); }
  let mirrored = min(studio(reflect(view, normal), 0.18), vec3f(4.0)) + firelight(point.world, normal, 0.3);
  return vec4f(select(0.012 * irradiance(normal, 1.0) + 0.04 * mirrored, vec3f(0.85, 0.58, 0.22) * mirrored, point.finish > SOOT + 0.5), 0.0);
}
