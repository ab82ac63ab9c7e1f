import package::render::shaders::hit;
import package::render::shaders::knife_material::{pastKnife, shadeKnife};
import package::render::shaders::lamps::keyHighlight;
import package::toys::cake::constants::{FINISH_BRASS, FINISH_NUMERAL, FINISH_PLATE, FINISH_WAX, NUMERAL_RADIUS};
import package::toys::cake::shaders::lights::{daylight, firelight};
import package::toys::cake::shaders::puddles::underPuddles;
import package::toys::cake::shaders::room::{environment, irradiance};
import package::toys::cake::shaders::table::{GLAZE, lightOnGround};

const PAGE_THROUGH = 0.3;

fn shadePlate(world: vec3f, normal: vec3f, view: vec3f) -> vec3f {
  let grazing = 1.0 - saturate(-dot(view, normal));
  let mirrored = reflect(view, normal);
  let sheen = min(environment(mirrored, 0.2), vec3f(4.0)) * (0.02 + 0.2 * grazing * grazing * grazing * grazing);
  let slope = irradiance(normal, 1.0).g / irradiance(vec3f(0.0, 1.0, 0.0), 1.0).g;
  return GLAZE * lightOnGround(world) * slope * slope * mix(0.55, 1.0, smoothstep(-0.7, 0.2, normal.y)) + sheen;
}

fn waxColour(finish: f32) -> vec3f {
  let white = vec3f(0.92, 0.89, 0.84);
  if (finish == FINISH_NUMERAL) {
    // A numeral's faces are coloured, inside a white outline.
    return mix(white, vec3f(0.92, 0.05, 0.17), smoothstep(0.66, 0.74, abs(hit::rest.z) / NUMERAL_RADIUS));
  }
  let warm = mat3x3f(0.9, 0.16, 0.3, 0.95, 0.4, 0.1, 0.85, 0.66, 0.06);
  let cool = mat3x3f(0.16, 0.62, 0.25, 0.12, 0.42, 0.9, 0.48, 0.22, 0.85);
  let pastel = i32(finish - FINISH_WAX);
  let spiral = sin(atan2(hit::rest.x, hit::rest.z + 1e-6) + hit::rest.y * 48.0);
  let stripe = select(warm[pastel % 3], cool[pastel % 3], pastel > 2);
  return mix(white, stripe, smoothstep(-0.25, 0.25, spiral));
}

fn shadeWax(finish: f32, normal: vec3f, view: vec3f) -> vec3f {
  let grazing = 1.0 - saturate(-dot(view, normal));
  let light = irradiance(normal, 1.0) * (1.3 + 0.35 * grazing * grazing) + firelight(hit::world, normal, 0.6);
  return waxColour(finish) * light + 0.03 * daylight() * keyHighlight(normal, -view, 0.3);
}

fn shadeProp(finish: f32) -> vec4f {
  let normal = hit::normal;
  let view = hit::view;
  if (finish < FINISH_PLATE) {
    return vec4f(shadeKnife(finish) * min(daylight() + firelight(hit::world, normal, 0.5), vec3f(1.1)), 0.0);
  }
  if (finish == FINISH_PLATE) {
    return vec4f(underPuddles(shadePlate(hit::world, normal, view), hit::rest, view), 0.0);
  }
  if (finish >= FINISH_NUMERAL) { return vec4f(shadeWax(finish, normal, view), 0.0); }
  let mirrored = min(environment(reflect(view, normal), 0.18), vec3f(4.0)) + firelight(hit::world, normal, 0.3);
  let soot = 0.012 * irradiance(normal, 1.0) + 0.04 * mirrored;
  return vec4f(select(soot, vec3f(0.85, 0.58, 0.22) * mirrored, finish == FINISH_BRASS), 0.0);
}

fn keyPastProps(world: vec3f) -> f32 { return pastKnife(world); }
