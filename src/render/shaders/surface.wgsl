import package::render::shaders::frame::{frame, unit};
import package::render::shaders::fresnel::schlick;
import package::render::shaders::lamps::{gleam, keyHighlight};
import package::render::shaders::noise::{STRIDE, hashCorners};
import package::render::shaders::planes::onPlane;
import package::render::shaders::skin::{SkinPoint, stretchOf, cofactorOf};
import package::render::shaders::studio::{KEY_COLOUR, surroundings};
import package::look::{keyPastProps, relief};

const CRYSTALS_PER_UNIT = 22.0;
const REFRACTIVE_INDEX = 1.42;
// A little above the true 0.03, as if the sweet were wet.
const REFLECTANCE = 0.042;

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
  // 0 on a flat face, 1 on anything rounded.
  roundness: f32,
  // How much of the key light gets past the props.
  keyShare: f32,
  sugar: f32,
  toWorld: mat3x3f,
  toRest: mat3x3f,
}

fn surfaceAt(point: SkinPoint) -> Surface {
  let cofactor = cofactorOf(point);
  let restNormal = unit(point.restNormal);
  let detail = relief(point.rest);
  let slope = detail.xyz;
  var normal = unit(cofactor * (restNormal - slope + restNormal * dot(slope, restNormal)));
  let curvature = length(fwidth(normal));
  let view = unit(point.world - frame.eye);
  let roundness = smoothstep(0.02, 0.4, length(fwidth(restNormal)) / max(length(fwidth(point.rest)), 1e-6)) * (1.0 - onPlane(point.rest, restNormal));
  // At a silhouette the interpolated normal can face away from the eye.
  normal = unit(normal - view * max(dot(normal, view) + 0.02, 0.0));
  return Surface(
    point.world, point.rest, normal, view, refract(view, normal, 1.0 / REFRACTIVE_INDEX), distance(point.world, frame.eye),
    curvature, roundness, keyPastProps(point.world), detail.w, stretchOf(point), transpose(cofactor),
  );
}

// Sparse sugar crystals, each tilted its own way, that flash when one lines up with the key light.
fn glint(surface: Surface) -> f32 {
  if (surface.sugar <= 0.0) { return 0.0; }
  let point = surface.rest * CRYSTALS_PER_UNIT;
  let cell = vec3u(floor(point) + 4096.0) * STRIDE;
  let chance = hashCorners(cell.x + cell.y + cell.z + vec4u(0u, 1u, 2u, 3u));
  let facet = unit(surface.normal + chance.xyz * 0.55);
  let flash = smoothstep(0.985, 0.998, dot(reflect(surface.view, facet), frame.key));
  let pixel = surface.away * frame.pixelAngle * CRYSTALS_PER_UNIT;
  let radius = max(0.16, pixel * 0.8);
  return surface.sugar * flash * step(0.2, chance.w) * (1.0 - smoothstep(0.0, radius, length(fract(point) - 0.5))) * min(0.2 / radius, 1.0) * 50.0;
}

// Lays the wet film's reflections over the light from inside.
fn glaze(surface: Surface, inside: vec3f) -> vec3f {
  let blur = 0.012 + surface.curvature * 0.9;
  let direction = reflect(surface.view, surface.normal);
  let mirrored = surroundings(surface.world, direction, blur);
  let lift = 0.3 - 0.8 * min(surface.world.y / frame.scale, 0.7);
  let gleams = 20.0 * gleam(direction, vec3f(-0.6, -0.5, 0.8), vec2f(0.08, 0.17), lift, blur) + 9.0 * gleam(direction, vec3f(0.95, -0.5, 0.1), vec2f(0.06, 0.15), lift, blur);
  let sheen = KEY_COLOUR * (keyHighlight(surface.normal, -surface.view, 0.07 + surface.curvature) * 0.35);
  // A whole softbox mirrored in a flat face would hide what is inside, so there it is dimmed, as by a polariser.
  let glare = mirrored + sheen;
  let tamed = mix(glare / (1.5 + max(glare.g - 0.8, 0.0) / 2.2), glare + gleams / frame.scale, surface.roundness) + KEY_COLOUR * glint(surface);
  return mix(inside, tamed * mix(0.45, 1.0, surface.keyShare), schlick(-dot(surface.view, surface.normal), REFLECTANCE));
}
