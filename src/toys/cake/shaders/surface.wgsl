import package::render::shaders::frame::{frame, unit};
import package::render::shaders::fresnel::schlick;
import package::render::shaders::knife_material::pastKnife;
import package::render::shaders::lamps::gleam;
import package::render::shaders::noise::noise;
import package::render::shaders::skin::{SkinPoint, stretchOf, cofactorOf};
import package::render::shaders::studio::{KEY_COLOUR, RIM_COLOUR, surroundings};
import package::render::shaders::walls::roundedNormal;
import package::toys::cake::room::{daylight, flamesAlong};

const REFRACTIVE_INDEX = 1.34;
// The jelly's own 0.02, and a little for its wet film.
const REFLECTANCE = 0.032;

// Where a view ray meets the jelly.
struct Surface {
  world: vec3f,
  rest: vec3f,
  normal: vec3f,
  // From the eye, and after bending.
  view: vec3f,
  refracted: vec3f,
  away: f32,
  // How much the normal turns across one pixel.
  curvature: f32,
  roughness: f32,
  // 1 on a cut face.
  cut: f32,
  keyShare: f32,
  warmth: f32,
  toWorld: mat3x3f,
  toRest: mat3x3f,
}

fn surfaceAt(point: SkinPoint) -> Surface {
  let cofactor = cofactorOf(point);
  let rest = point.rest;
  let rounded = roundedNormal(rest, unit(point.restNormal));
  // A mould leaves slow ripples, a blade leaves fine upright ones, and melting leaves runs.
  let ripples = 0.014 * sin(rest.zxy * 3.7 + 2.0 * sin(rest * 2.3 + rest.yzx * 1.9));
  let runs = sin(rest.zyx * vec3f(17.0, 4.0, 17.0) + 2.5 * sin(rest.yzx * vec3f(2.0, 7.0, 7.0)));
  let slope = ripples + runs * (0.011 * rounded.w + 0.07 * point.warmth);
  var normal = unit(cofactor * (rounded.xyz - slope + rounded.xyz * dot(slope, rounded.xyz)));
  let curvature = min(length(fwidth(normal)), 0.3);
  let view = unit(point.world - frame.eye);
  // At a silhouette the normal can face away from the eye. A cut's edge has no real rounding, and would be outlined in grey.
  normal = unit(normal - view * max(dot(normal, view) + mix(0.02, 0.4, smoothstep(0.1, 0.35, distance(rounded.xyz, point.restNormal))), 0.0));
  let roughness = (0.018 + 0.012 * noise(rest * 4.0) + 0.025 * rounded.w) * (1.0 - point.warmth);
  return Surface(
    point.world, rest, normal, view, refract(view, normal, 1.0 / REFRACTIVE_INDEX), distance(point.world, frame.eye),
    curvature, roughness, rounded.w, pastKnife(point.world), point.warmth, stretchOf(point), transpose(cofactor),
  );
}

// Lays the wet film's reflections over the light from inside.
fn glaze(surface: Surface, inside: vec3f) -> vec3f {
  let blur = surface.roughness + surface.curvature * 0.9;
  let mirrored = reflect(surface.view, surface.normal);
  // Each tier has its gleams just under its shoulder.
  let lift = select(2.42 - surface.rest.y, (1.08 - surface.rest.y) * 0.75, surface.rest.y < 1.68) * 0.42;
  let strips = KEY_COLOUR * 30.0 * gleam(mirrored, vec3f(-0.9, -0.36, 0.45), vec2f(0.14, 0.17), lift, blur) + RIM_COLOUR * 9.0 * gleam(mirrored, vec3f(0.9, -0.36, -0.35), vec2f(0.08, 0.2), lift, blur);
  // The bright plate would veil the colours, so it is dimmed, as by a polariser.
  let glare = surroundings(surface.world, mirrored, blur) * mix(0.5, 1.0, surface.keyShare) * mix(0.4, 1.0, smoothstep(-0.1, 0.1, mirrored.y)) + strips * daylight();
  // A whole light mirrored in a flat face would hide its stripes.
  return mix(inside, glare / (1.0 + surface.cut * glare.g * 1.2) + flamesAlong(surface.world, mirrored, blur), schlick(-dot(surface.view, surface.normal), REFLECTANCE));
}
