import package::render::shaders::bindings::frame;
import package::render::shaders::hit;
import package::render::shaders::math::unit;
import package::render::shaders::noise::{STRIDE, hashCorners};
import package::render::shaders::surface::Surface;

const CRYSTALS_PER_UNIT = 22.0;

// Sparse sugar crystals, each tilted its own way, that flash when one lines up with the key light.
fn glint(surface: Surface) -> f32 {
  if (surface.detail.sugar <= 0.0) { return 0.0; }
  let point = hit::rest * CRYSTALS_PER_UNIT;
  let cell = vec3u(floor(point) + 4096.0) * STRIDE;
  let chance = hashCorners(cell.x + cell.y + cell.z + vec4u(0u, 1u, 2u, 3u));
  let facet = unit(hit::normal + chance.xyz * 0.55);
  let flash = smoothstep(0.985, 0.998, dot(reflect(hit::view, facet), frame.key));
  let pixel = surface.away * frame.pixelAngle * CRYSTALS_PER_UNIT;
  let radius = max(0.16, pixel * 0.8);
  let within = 1.0 - smoothstep(0.0, radius, length(fract(point) - 0.5));
  return surface.detail.sugar * flash * step(0.2, chance.w) * within * min(0.2 / radius, 1.0) * 50.0;
}
