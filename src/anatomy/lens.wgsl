// The light in a jelly that is round all over, which is lit as a lens is, and not as a slab.
import hooks::{exitAlong, irradiance, mediumAt};
import package::render::shaders::bindings::frame;
import package::render::shaders::hit;
import package::render::shaders::inclusions::bubblesAlong;
import package::render::shaders::lamps::KEY_COLOUR;
import package::render::shaders::math::unit;
import package::render::shaders::medium::albedoOf;
import package::render::shaders::rays::{Lighting, Path, Run};
import package::render::shaders::skin::{SkinPoint, cofactorOf, stretchOf};
import package::render::shaders::studio::studioReflection;
import package::render::shaders::surface::{Surface, keyWithin};

// How far the surface leans away from the key light as the eye sees it, from -1 to 1, and how far it leans at all.
fn leanFromKey() -> vec2f {
  let across = hit::normal - hit::view * dot(hit::normal, hit::view);
  return vec2f(-dot(across, unit(frame.key - hit::view * dot(frame.key, hit::view))), length(across));
}

// A stroke gathers the key light on its far side.
fn lightInLens(surface: Surface, run: Run, before: Lighting) -> Lighting {
  if (!run.isFirst) { return before; }
  let gathered = smoothstep(-0.35, 0.8, leanFromKey().x) * surface.keyShare;
  let glow = vec3f(0.55) + KEY_COLOUR * (0.6 + 1.9 * gathered * gathered);
  return Lighting(irradiance(hit::normal, surface.keyShare) * 0.95, glow);
}

// Toward the rim, and most on the key light's side, a ray crosses a long way and ends in the dark of the room.
fn enterLens(surface: Surface, run: Run) -> Path {
  let lean = leanFromKey();
  let detour = smoothstep(0.3, 0.9, lean.y) * (1.0 - smoothstep(-0.5, 0.75, lean.x));
  let dye = mediumAt(hit::rest, 0.1);
  // A yellow that only darkened would turn olive, so it goes toward amber.
  let amber = vec3f(0.0, 0.1 * max(dye.b - 4.0 * dye.r, 0.0), 0.0);
  let kept = exp(-(dye.rgb * 0.7 + amber + 0.28) * detour * (1.0 - smoothstep(1.4, 5.0, dye.a)));
  let bubbles = bubblesAlong(run, keyWithin(surface));
  return Path(vec3f(0.7, 0.62, 0.58) * bubbles.y, kept * bubbles.x, vec4f(0.0));
}

// A tall, narrow light at an angle round from the front, which an upright stroke mirrors all along its length.
fn strip(direction: vec3f, angle: f32, halfWidth: f32, blur: f32) -> f32 {
  let size = max(halfWidth, blur);
  let off = distance(unit(vec3f(direction.xz, 0.0)).xy, vec2f(sin(angle), cos(angle))) / size;
  let soft = min(0.12 + blur / size, 1.0);
  let along = smoothstep(-0.75, -0.1, direction.y) * (1.0 - smoothstep(0.55, 0.9, direction.y));
  return ((1.0 - smoothstep(1.0 - soft, 1.0 + soft, off)) + 0.06 * exp(-0.1 * off * off)) * along * halfWidth / size;
}

// `upright` is 1 for a jelly that stands up, and so mirrors the strips.
fn reflectionOfLens(surface: Surface, direction: vec3f, blur: f32, upright: f32) -> vec3f {
  let strips = 19.0 * strip(direction, -1.0, 0.16, blur) + 7.0 * strip(direction, 1.65, 0.07, blur);
  // The flat sides of a deep letter mirror the floor, which would grey them. It reaches them through other jelly.
  let grazing = smoothstep(0.45, 0.9, leanFromKey().y);
  let mirrored = studioReflection(surface, direction, blur);
  let tint = mix(exp(-0.45 * grazing * mediumAt(hit::rest, 0.1).rgb), vec3f(1.0), smoothstep(1.0, 2.5, mirrored.g));
  return mirrored * tint + KEY_COLOUR * (strips * upright * surface.roundness);
}

// The shadow is all colour, with a bright pool down the middle of each stroke.
fn keyThroughLens(point: SkinPoint) -> vec3f {
  let depth = exitAlong(point.rest, unit(frame.key * cofactorOf(stretchOf(point)))).distance;
  let medium = mediumAt(point.rest, 0.1);
  let tint = exp(-(medium.rgb * 0.8 + medium.a * 0.15) * (min(depth, 0.7) + 0.3));
  return max(tint * (0.4 + 2.4 * smoothstep(0.15, 0.55, depth)), albedoOf(medium) * 0.4 + 0.03);
}
