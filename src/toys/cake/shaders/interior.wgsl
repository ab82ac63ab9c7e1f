import package::render::shaders::frame::{frame, unit};
import package::render::shaders::fresnel::leaveThrough;
import package::render::shaders::inclusions::bubblesAlong;
import package::render::shaders::medium::albedoOf;
import package::render::shaders::noise::noise;
import package::render::shaders::skin::{SkinPoint, cofactorOf};
import package::render::shaders::studio::{KEY_COLOUR, RIM, RIM_COLOUR, surroundings};
import package::render::shaders::surface::{REFLECTANCE, REFRACTIVE_INDEX, Surface};
import package::render::shaders::traced::{Buried, Interior};
import package::render::shaders::walls::exitAlong;
import package::specimens::rainbow_cake::anatomy::{outlineAt, pouredHeight, seamAt, stripesAt};
import package::toys::cake::room::{daylight, lantern};

// The share of light that still leaves past the critical angle.
const LEAK = 0.3;
// Light that comes in from outside is coloured as if by this much more jelly, which keeps a thin slice juicy.
const STAIN = 0.24;
// The share of light that scatters right at the surface, moulded and cut. It keeps each stripe's own colour clean.
const FROSTING = vec2f(0.07, 0.24);
const SOFT_EDGE = 0.03;
const HOT_GLOW = vec3f(1.0, 0.42, 0.1);

// How open the way to a light is. It is judged by the outline's distance, since a ray would draw a hard shadow of each tier on the next.
fn openness(rest: vec3f, toward: vec3f) -> f32 { return smoothstep(-0.75, 0.45, outlineAt(rest + toward * 0.7).w); }

// The light that reaches a point inside: more where the window or the rim light has little jelly to cross.
fn lightInside(surface: Surface, rest: vec3f, reach: f32) -> vec3f {
  let world = surface.world + surface.toWorld * (rest - surface.rest);
  let thin = exp(-1.1 * reach);
  let key = mix(mix(0.1 + 0.3 * surface.cut, 0.85, openness(rest, unit(surface.toRest * frame.key))), 1.0, thin) * surface.keyShare;
  let rim = mix(openness(rest, unit(surface.toRest * RIM)) * 0.6, 1.0, thin) * saturate(dot(surface.view, RIM) + 0.2) * 0.6;
  // Little of the room gets into the foot of a tier.
  let overFoot = mix(0.55, 1.0, max(thin, smoothstep(-0.1, 0.55, select(rest.y, abs(rest.y - 1.65) + 0.1, rest.y > 1.0))));
  return daylight() * overFoot * (0.2 + KEY_COLOUR * (1.1 * key) + RIM_COLOUR * (0.8 * rim)) + lantern(world) * 1.7;
}

// Follows the refracted ray through the stripes and off the piece's inner walls.
fn traceInterior(surface: Surface, steps: f32, bounces: f32, thickness: f32, buried: Buried) -> Interior {
  var origin = surface.rest;
  var direction = unit(surface.toRest * surface.refracted);
  let pixel = surface.away * frame.pixelAngle;
  let hot = smoothstep(0.1, 0.9, surface.warmth);
  let waviness = pouredHeight(origin) - origin.y;
  let grain = 1.0 + 0.07 * noise((origin + direction * 0.12) * 26.0) * saturate(1.6 - pixel * 60.0);
  var light = vec3f(0.0);
  var share = vec3f(1.0);
  var inside = Interior();
  var lighting = vec3f(0.0);
  for (var bounce = 0.0; bounce <= bounces; bounce += 1.0) {
    let isFirst = bounce == 0.0;
    let exit = exitAlong(origin, direction);
    let reach = exit.distance + 1e-3;
    if (isFirst) {
      lighting = lightInside(surface, origin + direction * min(reach * 0.5, 0.22), reach) * grain;
      let colour = albedoOf(stripesAt(origin.y + waviness, 0.06));
      let bubbles = bubblesAlong(origin, direction, reach, vec2f(pixel * 0.8, 0.022), unit(surface.toRest * frame.key));
      let seam = seamAt(origin.y + waviness, 0.014 + pixel) * saturate(3.0 - 3.0 * abs((surface.toRest * surface.normal).y));
      light = lighting * ((colour + 0.3) * bubbles.y * 1.6 + (colour + 0.06) * seam * 0.3) + (HOT_GLOW * 0.3 + colour * 0.5) * hot * hot;
      let frosting = mix(FROSTING.x, FROSTING.y, surface.cut) * (1.0 - hot) * saturate(0.4 + reach * 0.7);
      light += lighting * albedoOf(stripesAt(origin.y + waviness, SOFT_EDGE)) * frosting * bubbles.x;
      share *= bubbles.x * (1.0 - 0.15 * seam) * (1.0 - frosting);
    }
    // Steps are packed toward the start, where most of the light comes from.
    let count = ceil(steps * select(0.3, 0.85, isFirst));
    var start = 0.0;
    for (var index = 1.0; index <= count; index += 1.0) {
      let end = reach * index * index / (count * count);
      let medium = stripesAt(origin.y + waviness + direction.y * (start + end) * 0.5, abs(direction.y) * (end - start) + SOFT_EDGE);
      let extinction = (medium.rgb + medium.a) * (1.0 - 0.45 * hot);
      let glow = albedoOf(medium) * lighting;
      let kept = exp(-extinction * (end - start));
      if (isFirst && buried.distance >= start && buried.distance < end) {
        light += share * buried.coverage * mix(glow, buried.colour, exp(-extinction * (buried.distance - start + STAIN * 0.4)));
        share *= 1.0 - buried.coverage;
      }
      light += share * glow * (1.0 - kept);
      share *= kept;
      start = end;
    }

    origin += direction * exit.distance;
    let normal = select(exit.cutNormal, outlineAt(origin).xyz, dot(exit.cutNormal, exit.cutNormal) == 0.0);
    let leaving = leaveThrough(normal, direction, REFRACTIVE_INDEX, REFLECTANCE, LEAK);
    let escapes = select(leaving.w, 1.0, bounce == bounces);
    let exitPoint = surface.world + surface.toWorld * (origin - surface.rest);
    let exitDirection = unit(surface.toWorld * leaving.xyz);
    let exitShare = share * escapes * exp(-stripesAt(origin.y + waviness, 0.06).rgb * STAIN);
    if (isFirst) { inside = Interior(vec3f(0.0), exitShare, exitPoint, exitDirection); }
    else { light += exitShare * min(surroundings(exitPoint, exitDirection, 0.16), vec3f(3.0)); }
    share *= 1.0 - escapes;
    if (share.r + share.g + share.b < 0.01) { break; }
    direction = reflect(direction, normal);
  }
  inside.light = light;
  return inside;
}

// The light that a patch of jelly sheds on the plate beside it.
fn glowAt(rest: vec3f) -> vec3f { return max(exp(-stripesAt(rest.y, 0.1).rgb * 0.25), vec3f(0.2)) * 0.85; }

// The colour of the daylight where it leaves the jelly at a point. It takes the stripe that it leaves by, and is brightest past thin edges.
fn keyThrough(point: SkinPoint) -> vec3f {
  let depth = exitAlong(point.rest, unit(frame.key * cofactorOf(point))).distance;
  let tint = exp(-stripesAt(point.rest.y + min(depth, 0.5) * 0.2, 0.12).rgb * min(depth * 0.6 + 0.1, 0.55));
  // The surface's ripples focus it, and they slide as the jelly is strained.
  let strained = point.rest * 4.5 + (point.world - point.rest) * 9.0;
  let caustic = 1.0 + 0.3 * sin(strained.x + 2.0 * sin(strained.z + strained.y));
  return tint * caustic * (0.3 + 2.2 * depth * exp(-1.2 * depth));
}
