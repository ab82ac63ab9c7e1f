// Hooks for the light inside a jelly, and the light that comes through it.
import hooks::{exitAlong, irradiance, mediumAt};
import package::render::shaders::bindings::{frame, media};
import package::render::shaders::hit;
import package::render::shaders::inclusions::bubblesAlong;
import package::render::shaders::lamps::KEY_COLOUR;
import package::render::shaders::math::{rolled, unit};
import package::render::shaders::medium::{albedoOf, opacityOf};
import package::render::shaders::rays::{Lighting, Path, Run};
import package::render::shaders::skin::{SkinPoint, cofactorOf, stretchOf};
import package::render::shaders::surface::{Surface, keyWithin};

// The medium over one step of a view ray.
fn mediumAlong(surface: Surface, middle: vec3f, direction: vec3f, stride: f32) -> vec4f {
  return mediumAt(middle, stride);
}

// The light along one run of a view ray. `before` is what this gave for the run before.
// Flesh glows more where the key light has less jelly to cross, where it is thin, and when seen against the light.
fn lightInside(surface: Surface, run: Run, thickness: f32, before: Lighting) -> Lighting {
  let middle = run.origin + run.direction * min(run.reach * 0.5, 0.3);
  let keyReaching = exp(-1.1 * exitAlong(middle, keyWithin(surface)).distance) * surface.keyShare;
  let against = saturate(dot(hit::view, frame.key) * 0.5 + 0.5);
  let thin = exp(-3.0 * thickness);
  let nearFloor = mix(0.5, 1.0, smoothstep(-0.04, 0.2, hit::world.y / frame.scale));
  let backlight = exp(-1.6 * thickness / frame.scale) * against * 0.55 * (frame.scale - 0.8);
  return Lighting(
    irradiance(hit::normal, surface.keyShare) * nearFloor * 0.9 + KEY_COLOUR * backlight,
    (vec3f(0.45) + KEY_COLOUR * (keyReaching * (0.65 + 0.9 * against * against) + 1.2 * thin * against)) * nearFloor,
  );
}

// What a view ray gathers before it is marched: by default, the bubbles that it passes. `clear` is 0 on opaque skin.
fn enterJelly(surface: Surface, run: Run, lighting: Lighting, clear: f32) -> Path {
  if (clear <= 0.0) { return Path(vec3f(0.0), vec3f(1.0), vec4f(0.0)); }
  let bubbles = bubblesAlong(run, keyWithin(surface));
  return Path(vec3f(1.0, 0.85, 0.8) * bubbles.y * clear * 0.7, vec3f(mix(1.0, bubbles.x, clear)), vec4f(0.0));
}

// The light that a patch of jelly sheds on the floor beside it.
fn glowAt(rest: vec3f) -> vec3f {
  let medium = mediumAt(rest, 0.1);
  return mix(max(exp(-medium.rgb * 0.75), vec3f(0.16)) * 0.95, albedoOf(medium) * 0.55 + 0.12, opacityOf(medium));
}

// The colour of the key light where it leaves the jelly at a point.
fn keyThrough(point: SkinPoint) -> vec3f {
  let direction = unit(frame.key * cofactorOf(stretchOf(point)));
  let stride = exitAlong(point.rest, direction).distance / 6.0;
  var skin = vec4f(0.0);
  var depth = vec3f(0.0);
  // The first sample is of the skin itself, which long steps would miss. One loop compiles the anatomy once.
  for (var index = 0; index < rolled(7); index++) {
    let isSkin = index == 0;
    let along = stride * max(f32(index) - 0.5, 0.0);
    let medium = mediumAt(point.rest + direction * along, select(stride, 0.1, isSkin));
    skin = select(skin, medium, isSkin);
    depth += select((medium.rgb * 0.9 + medium.a * 0.15) * stride, vec3f(0.06 * medium.a), isSkin);
  }
  // The rounded rim bends light inward, which leaves the shadow a darker outline and a pool of light inside it.
  // The pool's bright folds slide as the jelly moves.
  let strained = point.rest * 5.0 + point.world * 3.0;
  let folds = sin(strained.x + 1.6 * sin(strained.z * 0.8 + strained.y))
    + sin(strained.z * 1.3 - strained.x * 0.5 + strained.y);
  let nearFloor = 1.0 - smoothstep(0.5, 1.4, point.world.y / frame.scale) * 0.6;
  let focus = 0.25 + smoothstep(0.2, 0.5, stride * 6.0) * (3.0 - 0.55 * abs(folds)) * nearFloor;
  // Where the rind stops the direct ray, the shadow still holds the jelly's glow.
  return max(exp(-depth) * focus, albedoOf(media.flesh) * 0.2 + albedoOf(skin) * 0.22 + vec3f(0.05, 0.05, 0.02));
}
