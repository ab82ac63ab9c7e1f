// The light in a figure, which is thick in some places and thin in others. Its distance field says which.
import hooks::{REFRACTIVE_INDEX, exitAlong, irradiance, mediumAt};
import package::anatomy::dye::dyed;
import package::anatomy::sculpture::{normalOfShape, shapeAt};
import package::render::hooks::floor::finishFloor as studioFloor;
import package::render::shaders::bindings::frame;
import package::render::shaders::contact_shadow::shadowUnderBody;
import package::render::shaders::fresnel::leaveThrough;
import package::render::shaders::hit;
import package::render::shaders::inclusions::bubblesAlong;
import package::render::shaders::lamps::{KEY_COLOUR, softbox};
import package::render::shaders::math::{rolled, unit};
import package::render::shaders::medium::albedoOf;
import package::render::shaders::rays::{Lighting, Path, Run};
import package::render::shaders::skin::{SkinPoint, cofactorOf, stretchOf};
import package::render::shaders::surface::{Surface, keyWithin};
import package::render::shaders::surroundings::surroundings;

// The medium of an sRGB colour. A figure is several times as thick as a letter, so it is clearer.
fn figureMedium(colour: vec3f, haze: f32) -> vec4f {
  return dyed(colour, haze) * vec4f(0.66, 0.66, 0.66, 0.45) + vec4f(0.0, 0.01, 0.04, 0.0);
}

// 1 on the moulded surface, and 0 on a cut face.
fn onMould(rest: vec3f) -> f32 { return smoothstep(-0.06, -0.025, shapeAt(rest).w); }

// 0 where the surface looks out along a step in rest space, rising to 1 where it looks into a crease. `clear` is how
// far that step would end from an open surface.
fn enclosure(offset: vec3f, clear: f32) -> f32 {
  return saturate(1.0 - shapeAt(hit::rest + offset).w / clear) * onMould(hit::rest);
}

// Flesh glows where the key light has little jelly to cross, and on the far side of each bulge, which gathers it.
fn lightInFigure(surface: Surface, run: Run, before: Lighting) -> Lighting {
  if (!run.isFirst) { return before; }
  let middle = run.origin + run.direction * min(run.reach * 0.5, 0.25);
  let key = keyWithin(surface);
  var cover = 0.0;
  for (var tap = 0; tap < rolled(3); tap++) {
    cover += smoothstep(-0.15, 0.4, -shapeAt(middle + key * (0.05 + 0.4 * f32(tap))).w);
  }
  let gathered = smoothstep(-0.2, 0.75, -dot(hit::normal, unit(frame.key - hit::view * dot(frame.key, hit::view))));
  let glow = vec3f(0.8) + KEY_COLOUR * ((2.6 * exp(-cover) + gathered * gathered) * surface.keyShare);
  return Lighting(irradiance(hit::normal, surface.keyShare) * 0.95, glow);
}

// How much of a wide light behind the jelly a ray finds, once both walls have bent it. It makes the bright patches
// that swim inside a sweet.
fn backlight(surface: Surface, run: Run) -> f32 {
  let wall = normalOfShape(run.origin + run.direction * run.reach, run.direction);
  let leaving = unit(surface.toWorld * leaveThrough(wall, run.direction, REFRACTIVE_INDEX, 0.0, 0.0).xyz);
  return smoothstep(0.84, 0.97, dot(leaving, unit(frame.key + hit::view))) * surface.keyShare;
}

// In a crease, toward the rim and in the thick of the body, light has crossed more jelly on its way. `stain` adds to
// that detour, as a length. A thin part is brighter, but no paler.
fn enterFigure(surface: Surface, run: Run, medium: vec4f, stain: f32) -> Path {
  let lit = backlight(surface, run);
  let thin = 1.0 - smoothstep(0.3, 0.85, run.reach);
  let detour = stain + 0.7 * enclosure(surface.detail.normal * 0.17, 0.16)
    + 0.25 * smoothstep(0.3, 0.85, 1.0 + dot(hit::view, hit::normal))
    + 0.4 * smoothstep(0.7, 1.7, run.reach) * (1.0 - lit);
  // A yellow that only darkened would turn olive, so it goes toward amber. Milk hardly darkens.
  let amber = vec3f(0.0, 0.11 * max(medium.b - 4.0 * medium.r - 1.5 * medium.g, 0.0), 0.0);
  let bubbles = bubblesAlong(run, keyWithin(surface));
  let kept = exp(-(medium.rgb + amber + 0.7 / (1.0 + 0.3 * medium.a * medium.a)) * detour - 0.2 * thin * medium.rgb)
    * (bubbles.x * (1.08 + 0.3 * thin) / (1.0 + 0.02 * medium.a * medium.a));
  let shining = exp(-(medium.rgb + 0.3 * amber + 0.5 * medium.a) * (0.4 + 0.25 * run.reach)) * (0.6 * lit);
  let spark = (0.8 * exp(-0.5 * medium.rgb) + 0.4) * bubbles.y;
  return Path(spark + shining * kept, kept * mix(exp(-0.25 * amber), vec3f(0.6), lit), vec4f(0.0));
}

// The room, dimmed, and two lights of its own that ride every curve: a round one, and a strip opposite.
fn reflectionOfFigure(surface: Surface, direction: vec3f, blur: f32) -> vec3f {
  let room = surroundings(hit::world, direction, blur);
  let off = (1.0 - dot(direction, normalize(vec3f(-0.72, 0.68, 0.14)))) / 0.036;
  let soft = min(0.2 + 9.0 * blur, 1.0);
  let lamps = 48.0 * (1.0 - smoothstep(1.0 - soft, 1.0 + soft, off)) * exp(-off) + 2.0 * exp(-0.25 * off)
    + 20.0 * softbox(direction, normalize(vec3f(0.95, 0.25, -0.1)), vec2f(0.06, 0.6), blur);
  let dimmed = room / (1.3 + max(room.g - 0.8, 0.0) / mix(2.2, 16.0, surface.roundness));
  // The floor would grey the underside. It is seen there through the jelly's own pool of light.
  let tint = mix(exp(-0.8 * mediumAt(hit::rest, 0.1).rgb), vec3f(1.0), smoothstep(1.5, 5.0, room.g));
  let open = 1.0 - enclosure(unit(surface.toRest * direction) * 0.17, 0.1 * dot(direction, hit::normal) + 1e-3);
  let mirrored = dimmed * tint + KEY_COLOUR * lamps * mix(0.06, 1.0, surface.roundness);
  return mirrored * (open * mix(0.45, 1.0, surface.keyShare));
}

// Each bulge is a lens, whose shadow has a deep rim and a bright pool.
fn keyThroughFigure(point: SkinPoint) -> vec3f {
  let key = unit(frame.key * cofactorOf(stretchOf(point)));
  let depth = exitAlong(point.rest, key).distance;
  let medium = mediumAt(point.rest, 0.1);
  let tint = exp(-(medium.rgb + medium.a * 0.15) * (min(depth, 0.8) + 0.3));
  let focus = smoothstep(0.1, 1.1, abs(dot(unit(point.restNormal), key))) * smoothstep(0.0, 0.9, depth);
  return max(tint * (0.75 + 2.9 * focus / (1.0 + 0.6 * point.world.y)), albedoOf(medium) * 0.4 + 0.03);
}

// Its pool of light begins at its feet, and would make it seem to hover without a deep shade between them.
fn floorUnderFigure(uv: vec2f) -> vec3f {
  let kept = 1.0 - shadowUnderBody(uv, 0.62);
  return studioFloor(uv) * mix(vec3f(0.16, 0.1, 0.08), vec3f(1.0), pow(max(kept, vec3f(1e-4)), vec3f(1.8, 2.3, 2.3)));
}
