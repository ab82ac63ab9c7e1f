import package::render::shaders::bindings::frame;
import package::render::shaders::noise::noise;

const OAK = vec3f(0.62, 0.4, 0.21);
// What the dark grain takes from the wood's red, green and blue.
const GRAIN = vec3f(0.3, 0.38, 0.46);
const PLANK_WIDTH = 2.1;
// Growth rings per unit of the trunk's radius.
const RINGS = 6.5;

// Flat-sawn planks that run along x. `pixel` is a pixel's size on the table: detail fades before it would shimmer.
fn oakAt(at: vec2f, pixel: f32) -> vec3f {
  let across = (at.y + at.x * 0.14 + 0.6) / PLANK_WIDTH;
  let plank = floor(across);
  let own = fract(sin(plank * vec2f(12.9, 78.2) + 1.0) * 43.7);
  let along = at.x + own.x * 40.0;
  let fromHeart = (fract(across) - 0.25 - 0.5 * own.y) * PLANK_WIDTH;
  // The saw passes the trunk's heart at a depth that drifts, which draws the rings out into arches.
  let depth = 0.75 + 0.5 * sin(along * 0.23);
  let wander = 0.07 * noise(vec3f(along * 0.5, fromHeart * 2.2, plank));
  let radius = length(vec2f(fromHeart, depth)) + wander;
  let ring = fract(radius * RINGS + 0.5 * sin(radius * 9.0));
  let blur = pixel * RINGS * (0.25 + abs(fromHeart) / radius);
  // Each ring starts sharply, with a band of open pores.
  let early = smoothstep(0.0, 0.06 + blur, ring) * (1.0 - smoothstep(0.1, 0.75, ring));
  let band = mix(early, 0.3, smoothstep(0.25, 0.7, blur));
  let fibres = noise(vec3f(along * 0.45, (fromHeart + wander) * 16.0, plank)) * (1.0 - smoothstep(0.03, 0.1, pixel));
  let pores = smoothstep(0.1, 0.7, noise(vec3f(along * 5.0, (fromHeart + wander) * 44.0, plank)));
  let open = mix(pores, 0.2, smoothstep(0.015, 0.05, pixel));
  let seam = (1.0 - smoothstep(0.0, 0.012 + pixel, min(fract(across), 1.0 - fract(across)) * PLANK_WIDTH))
    * 0.025 / (0.012 + pixel);
  let dark = band * (0.55 + 0.9 * open) + 0.25 * open + 0.22 * fibres + 0.35 * own.x + seam - 0.45;
  // On a dark page it is a dark table.
  let paleness = mix(0.07, 1.0, smoothstep(0.02, 0.45, frame.floorColour.g));
  return OAK * paleness * exp(-GRAIN * dark * 1.3);
}
