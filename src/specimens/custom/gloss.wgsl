// A stroke mirrors every lamp as a line, and the studio's many would look like creases in foil. So lettering has lamps
// of its own, which draw one long highlight on each stroke and a faint one opposite.
import hooks::{groundAlong, mediumAt};
import package::render::shaders::bindings::media;
import package::render::shaders::hit;
import package::render::shaders::lamps::KEY_COLOUR;
import package::render::shaders::math::unit;
import package::render::shaders::surface::Surface;

// The mould is polished. On so tight a curve, any unevenness would read as a wrinkle.
fn reliefAt(rest: vec3f) -> vec4f { return vec4f(0.0); }

// A lamp that curves round the z axis, so that strokes of most directions mirror it. `toward` is its side, and `ahead`
// is the z of its middle line. It tapers at both ends, and is brightest along its outer edge.
fn arc(direction: vec3f, toward: vec2f, ahead: f32, halfWidth: f32, blur: f32) -> f32 {
  let taper = smoothstep(0.0, 0.7, dot(unit(vec3f(direction.xy, 0.0)).xy, toward));
  let soft = 0.02 + 0.7 * blur;
  let off = direction.z - ahead;
  let core = 1.0 - smoothstep(halfWidth * taper - soft, halfWidth * taper + soft, abs(off));
  return (core * max(0.8 - 1.4 * off, 0.0) * halfWidth / max(halfWidth, soft) + 0.02 * exp(-5.0 * off * off)) * taper;
}

fn reflectionOf(surface: Surface, direction: vec3f, blur: f32) -> vec3f {
  let room = mix(min(groundAlong(hit::world, direction), vec3f(1.0)), vec3f(0.3), smoothstep(-0.1, 0.3, direction.y));
  // The flat sides of a deep letter mirror the floor, which would grey them. It reaches them through other jelly.
  let grazing = 1.0 - smoothstep(0.44, 0.9, -dot(hit::normal, hit::view));
  let tint = exp(-0.45 * grazing * mediumAt(hit::rest, 0.1).rgb);
  // The lamps ring what the letters' faces mirror, so they light the shoulders and leave the faces clear.
  let axis = unit(reflect(hit::view, vec3f(0.0, 1.0 - media.stands, media.stands)) - 0.25 * hit::view);
  let right = unit(cross(hit::view, vec3f(0.0, 1.0, 0.0)));
  let up = unit(cross(axis, right));
  let seen = direction * mat3x3f(cross(up, axis), up, axis);
  let lamps = 27.0 * arc(seen, vec2f(-0.8, 0.6), 0.48, 0.21, blur)
    + 6.0 * arc(seen, vec2f(0.7, -0.71), -0.2, 0.13, blur);
  return room * tint + KEY_COLOUR * (lamps * mix(0.45, 1.0, surface.keyShare) * mix(0.2, 1.0, surface.roundness));
}
