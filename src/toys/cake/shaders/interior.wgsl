// The light inside the cake, from the room and from its candles.
import package::render::shaders::bindings::frame;
import package::render::shaders::hit;
import package::render::shaders::inclusions::bubblesAlong;
import package::render::shaders::math::unit;
import package::render::shaders::medium::albedoOf;
import package::render::shaders::noise::noise;
import package::render::shaders::rays::{Lighting, Path, Run};
import package::render::shaders::surface::Surface;
import package::specimens::rainbow_cake::anatomy::{SOFT_EDGE, heatAt, seamAt, stripesAt, wavinessAt};
import package::specimens::rainbow_cake::constants::LOWER_TOP;
import package::specimens::rainbow_cake::outline::outlineAt;
import package::toys::cake::shaders::lights::{daylight, lantern};
import package::toys::cake::shaders::room::{RIM, RIM_COLOUR, WINDOW_COLOUR};

// The share of light that scatters right at a moulded face, and at a cut one. It keeps each stripe's own colour clean.
const FROSTING = vec2f(0.07, 0.24);
const HOT_GLOW = vec3f(1.0, 0.42, 0.1);

// How open the way to a light is. It is judged by the outline's distance, since a ray would draw a hard shadow of each
// tier on the next.
fn openness(rest: vec3f, toward: vec3f) -> f32 { return smoothstep(-0.75, 0.45, outlineAt(rest + toward * 0.7).w); }

// There is more light where the window or the rim light has little jelly to cross. It is worked out once for a ray.
fn lightInside(surface: Surface, run: Run, thickness: f32, before: Lighting) -> Lighting {
  if (!run.isFirst) { return before; }
  let rest = run.origin + run.direction * min(run.reach * 0.5, 0.22);
  let world = hit::world + surface.toWorld * (rest - hit::rest);
  let thin = exp(-1.1 * run.reach);
  let toWindow = mix(0.1 + 0.3 * surface.detail.cut, 0.85, openness(rest, unit(surface.toRest * frame.key)));
  let key = mix(toWindow, 1.0, thin) * surface.keyShare;
  let toRim = openness(rest, unit(surface.toRest * RIM)) * 0.6;
  let rim = mix(toRim, 1.0, thin) * saturate(dot(hit::view, RIM) + 0.2) * 0.6;
  // Little of the room gets into the foot of a tier.
  let overFoot = select(rest.y, abs(rest.y - LOWER_TOP) + 0.1, rest.y > 1.0);
  let open = mix(0.55, 1.0, max(thin, smoothstep(-0.1, 0.55, overFoot)));
  let light = daylight() * open * (0.2 + WINDOW_COLOUR * (1.1 * key) + RIM_COLOUR * (0.8 * rim)) + lantern(world) * 1.7;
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
  let frosting = mix(FROSTING.x, FROSTING.y, surface.detail.cut) * (1.0 - hot) * saturate(0.4 + run.reach * 0.7);
  let scattered = (colour + 0.3) * bubbles.y * 1.6 + (colour + 0.06) * seam * 0.3
    + albedoOf(stripesAt(height, SOFT_EDGE)) * frosting * bubbles.x;
  let light = lighting.flesh * scattered + (HOT_GLOW * 0.3 + colour * 0.5) * hot * hot;
  return Path(light, vec3f(bubbles.x * (1.0 - 0.15 * seam) * (1.0 - frosting)), vec4f(0.0));
}
