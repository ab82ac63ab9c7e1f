// Lettering is narrow and round, so it is lit as a lens is, and not as a deep body.
import hooks::{exitAlong, irradiance, mediumAt};
import package::render::shaders::bindings::{frame, media};
import package::render::shaders::hit;
import package::render::shaders::inclusions::bubblesAlong;
import package::render::shaders::lamps::KEY_COLOUR;
import package::render::shaders::math::unit;
import package::render::shaders::medium::albedoOf;
import package::render::shaders::rays::{Lighting, Path, Run};
import package::render::shaders::skin::{SkinPoint, cofactorOf, stretchOf};
import package::render::shaders::surface::{Surface, keyWithin};

// How far the surface leans away from the key light as the eye sees it, from -1 to 1, and how far it leans at all.
fn leanFromKey() -> vec2f {
  let across = hit::normal - hit::view * dot(hit::normal, hit::view);
  return vec2f(-dot(across, unit(frame.key - hit::view * dot(frame.key, hit::view))), length(across));
}

// A stroke gathers the key light on its far side.
fn lightInside(surface: Surface, run: Run, thickness: f32, before: Lighting) -> Lighting {
  if (!run.isFirst) { return before; }
  let gathered = smoothstep(-0.3, 0.8, leanFromKey().x) * surface.keyShare;
  let glow = (vec3f(0.45) + KEY_COLOUR * (0.75 + 1.9 * gathered * gathered)) * mix(1.0, 0.6, media.stands);
  return Lighting(irradiance(hit::normal, surface.keyShare) * 0.95, glow);
}

// Toward the rim, and most on the key light's side, a ray crosses a long way and ends in the dark of the room. Just
// inside the far rim it meets the key light's focus, which has crossed little jelly and is paler.
fn enterJelly(surface: Surface, run: Run, lighting: Lighting, clear: f32) -> Path {
  let lean = leanFromKey();
  let dye = mediumAt(hit::rest, 0.1);
  let clarity = 1.0 - smoothstep(1.4, 5.0, dye.a);
  // A standing letter is lit from behind, so its middle glows, and both its rims are deep.
  let rim = smoothstep(0.3, 0.9, lean.y) * (1.0 - smoothstep(-0.5, 0.75, lean.x));
  let ring = smoothstep(0.25, 0.8, lean.y - 0.35 * lean.x) * (1.0 - 0.5 * smoothstep(0.85, 0.98, lean.y));
  let detour = mix(rim, ring * 1.4, media.stands) * clarity;
  // A yellow that only darkened would turn olive, so it goes toward amber.
  let yellowness = max(dye.b - 4.0 * dye.r, 0.0);
  let amber = vec3f(0.0, 0.08 * yellowness, 0.0);
  let kept = exp(-(dye.rgb * 0.6 + amber + 0.36 / (1.0 + 0.5 * yellowness)) * detour);
  let focus = smoothstep(0.0, 0.55, lean.x) * (1.0 - smoothstep(0.6, 0.95, lean.y)) * surface.keyShare * clarity;
  let focused = exp(-dye.rgb * 0.75 - amber) * focus * focus * 0.5;
  // So strong a lens would draw a bubble out into a scratch, so bubbles are seen along an almost straight ray.
  var straight = run;
  straight.direction = unit(surface.toRest * mix(hit::view, surface.refracted, 0.25));
  let bubbles = bubblesAlong(straight, keyWithin(surface));
  return Path(vec3f(0.9, 0.8, 0.75) * bubbles.y + focused, kept * bubbles.x, vec4f(0.0));
}

// The light that a letter sheds on the floor is faint, or it would wash out the dark line round its foot.
fn glowAt(rest: vec3f) -> vec3f { return exp(-mediumAt(rest, 0.1).rgb * 0.9) * 0.52 + 0.06; }

// A stroke's rim bends the key light inward, which leaves a dark outline round a bright pool.
fn keyThrough(point: SkinPoint) -> vec3f {
  let direction = unit(frame.key * cofactorOf(stretchOf(point)));
  let depth = exitAlong(point.rest, direction).distance;
  let medium = mediumAt(point.rest, 0.1);
  let tint = exp(-(medium.rgb + medium.a * 0.1) * (min(depth, 0.7) + 0.6));
  // None leaves by the crevice under the rounded foot.
  let crevice = mix(0.9, 0.4, media.stands) * smoothstep(0.0, 0.01, point.world.y)
    * (1.0 - smoothstep(0.03, 0.13, point.world.y));
  let focus = mix(3.4, 2.5, media.stands) * smoothstep(0.18, 0.66, depth);
  return max(tint * focus, albedoOf(medium) * 0.3 + 0.03) * (1.0 - crevice);
}
