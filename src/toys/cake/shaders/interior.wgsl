// The light inside the cake, from the room and from its candles.
import package::render::shaders::bindings::{frame, piece};
import package::render::shaders::hit;
import package::render::shaders::inclusions::bubblesAlong;
import package::render::shaders::math::unit;
import package::render::shaders::medium::albedoOf;
import package::render::shaders::noise::noise;
import package::render::shaders::rays::{Lighting, Path, Run};
import package::render::shaders::surface::Surface;
import package::specimens::rainbow_cake::anatomy::{SOFT_EDGE, heatAt, seamAt, stripesAt, wavinessAt};
import package::specimens::rainbow_cake::constants::{LOWER_RADIUS, LOWER_TOP};
import package::specimens::rainbow_cake::outline::outlineAt;
import package::toys::cake::shaders::lights::{darkness, daylight, lantern};
import package::toys::cake::shaders::room::{RIM, RIM_COLOUR, WINDOW_COLOUR};

// The share of light that scatters right at a moulded face, and at a cut one. It keeps each stripe's own colour clean.
const FROSTING = vec2f(0.26, 0.3);
const HOT_GLOW = vec3f(1.0, 0.42, 0.1);

// How deep in a notch `hit` is, from 0 to 1. `lightInside` sets it.
var<private> notchShade: f32;

// How open the way to a light is. It is judged by the outline's distance, since a ray would draw a hard shadow of each
// tier on the next.
fn openness(rest: vec3f, toward: vec3f) -> f32 { return smoothstep(-0.75, 0.45, outlineAt(rest + toward * 0.7).w); }

// How much of the room a cut face cannot see, because the piece's other cuts stand in front of it, as in a notch.
fn hiddenByWalls(normal: vec2f) -> f32 {
  var hidden = 0.0;
  let side = vec2f(normal.y, -normal.x);
  for (var index = 0; index < i32(piece.wallCount); index++) {
    let wall = piece.walls[index];
    let reach = sqrt(max(LOWER_RADIUS * LOWER_RADIUS - wall.w * wall.w, 0.0));
    let span = clamp(piece.spans[index].xy, vec2f(-reach), vec2f(reach));
    let middle = wall.xz * wall.w - hit::rest.xz;
    let first = middle + vec2f(wall.z, -wall.x) * span.x;
    let last = middle + vec2f(wall.z, -wall.x) * span.y;
    let ahead = vec2f(dot(first, normal), dot(last, normal));
    // A wall that runs on behind the face ends at a corner of the piece, and has no jelly in front.
    if (min(ahead.x, ahead.y) < -0.05 || max(ahead.x, ahead.y) < 0.05) { continue; }
    hidden += 0.5 * abs(dot(first, side) / (length(first) + 1e-3) - dot(last, side) / (length(last) + 1e-3));
  }
  return saturate(hidden * 1.4);
}

// There is more light where the window or the rim light has little jelly to cross. It is worked out once for a ray.
fn lightInside(surface: Surface, run: Run, thickness: f32, before: Lighting) -> Lighting {
  if (!run.isFirst) { return before; }
  let rest = run.origin + run.direction * min(run.reach * 0.5, 0.3);
  let world = hit::world + surface.toWorld * (rest - hit::rest);
  let thin = exp(-0.9 * run.reach);
  let cut = surface.detail.cut;
  notchShade = cut * hiddenByWalls(surface.detail.normal.xz) * smoothstep(-0.35, 0.5, -outlineAt(hit::rest).w);
  let facing = saturate(dot(hit::normal, frame.key) * 0.5 + 0.6);
  let toWindow = mix(mix(0.04, 0.9, openness(rest, unit(surface.toRest * frame.key))), facing * 0.8, cut);
  let key = mix(toWindow, 1.0, thin) * surface.keyShare;
  let toRim = openness(rest, unit(surface.toRest * RIM)) * 0.6;
  let rim = mix(toRim, 1.0, thin) * saturate(dot(hit::view, RIM) + 0.2) * 0.6;
  // Little of the room gets into the foot of a tier.
  let overFoot = select(rest.y, abs(rest.y - LOWER_TOP) + 0.1, rest.y > 1.0);
  let open = mix(0.6, 1.0, max(thin, smoothstep(-0.1, 0.55, overFoot))) * (1.0 - 0.74 * notchShade)
    * mix(0.25, 1.0, smoothstep(0.0, 0.13, hit::world.y));
  let room = 0.1 + WINDOW_COLOUR * (0.76 * key) + RIM_COLOUR * (0.9 * rim);
  let light = (daylight() * room + lantern(world) * mix(0.8, 1.7, darkness())) * mix(open, 1.0, darkness() * 0.6);
  let pixel = surface.away * frame.pixelAngle;
  let grain = 1.0 + 0.07 * noise((run.origin + run.direction * 0.12) * 26.0) * saturate(1.6 - pixel * 60.0);
  return Lighting(light * grain, light * grain);
}

// Besides its bubbles, the cake shows the seams between its stripes, a frosting at its surface, and the glow of heat.
fn enterJelly(surface: Surface, run: Run, lighting: Lighting, clear: f32) -> Path {
  let height = hit::rest.y + wavinessAt(hit::rest);
  let hot = heatAt(surface);
  let colour = albedoOf(stripesAt(height, 0.06));
  let bubbles = bubblesAlong(run, unit(surface.toRest * frame.key));
  let isUpright = saturate(3.0 - 3.0 * abs((surface.toRest * hit::normal).y));
  let seam = seamAt(height, 0.014 + surface.away * frame.pixelAngle) * isUpright;
  let frosting = mix(FROSTING.x, FROSTING.y, surface.detail.cut) * (1.0 - hot) * smoothstep(0.15, 1.5, run.reach);
  let scattered = (colour + 0.3) * bubbles.y * 1.6 + (colour + 0.06) * seam * 0.3
    + albedoOf(stripesAt(height, SOFT_EDGE)) * frosting * bubbles.x;
  let light = lighting.flesh * scattered + (HOT_GLOW * 0.3 + colour * 0.5) * hot * hot;
  let passed = bubbles.x * (1.0 - 0.15 * seam) * (1.0 - frosting) * (1.0 - 0.45 * notchShade);
  return Path(light, vec3f(passed), vec4f(0.0));
}
