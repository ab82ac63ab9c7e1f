import package::render::shaders::frame::{frame, unit};
import package::render::shaders::medium::albedoOf;
import package::toys::cake::room::{darkness, daylight, lantern};

// The kinds of sprite-kinds.ts.
const SPRINKLE = 0.0;
const DOME = 2.0;
const SMOKE = 3.0;
const GLOW = 4.0;
const FLAME = 5.0;
const JET = 6.0;

// A quad round a capsule, in the plane of the screen.
struct Sprite {
  @builtin(position) pixel: vec4f,
  // Across and along the axis from its start, and the axis's length, all in radii. Then the kind.
  @location(0) shape: vec4f,
  @location(1) values: vec4f,
  // The key light, as across, along and toward the eye. Then the sine of the angle that it is looked down on at.
  @location(2) key: vec4f,
  @location(3) light: vec3f,
}

// One row of three texels per sprite: see sprites.ts.
@group(0) @binding(2) var sprites: texture_2d<f32>;

@vertex fn spriteVertex(@location(0) corner: vec3f) -> Sprite {
  let row = i32(corner.z);
  let place = textureLoad(sprites, vec2i(0, row), 0);
  let axis = textureLoad(sprites, vec2i(1, row), 0);
  let toEye = unit(frame.eye - place.xyz);
  let flatAxis = axis.xyz - toEye * dot(axis.xyz, toEye);
  let across = unit(cross(flatAxis + vec3f(0.0, 1e-5, 0.0), toEye));
  let along = cross(toEye, across);
  let end = corner.y * 2.0 - 1.0;
  let isSpared = frame.allParticles == 0.0 && (axis.w == SMOKE || axis.w == GLOW || (axis.w == SPRINKLE && row % 2 == 1));
  let world = place.xyz + (axis.xyz * corner.y + (across * corner.x + along * end) * place.w) * select(1.0, 0.0, isSpared);
  // It is moved toward the eye, keeping its outline, so that the surface it sits on does not clip it.
  let nearer = mix(world, frame.eye, place.w * select(1.2, 2.5, axis.w == DOME) / distance(frame.eye, world));
  let span = length(flatAxis) / max(place.w, 1e-6);
  return Sprite(
    frame.viewProjection * vec4f(nearer, 1.0), vec4f(corner.x, span * corner.y + end, span, axis.w), textureLoad(sprites, vec2i(2, row), 0),
    vec4f(dot(frame.key, across), dot(frame.key, along), dot(frame.key, toEye), toEye.y), daylight() + lantern(place.xyz) * 0.7,
  );
}

// A rounded thing, given the place within its outline. `isJelly` makes it glow through on the far side from the light.
fn bead(sprite: Sprite, within: vec2f, edge: f32, colour: vec3f, isJelly: f32) -> vec4f {
  let out = length(within);
  let normal = vec3f(within, sqrt(max(1.0 - out * out, 0.0)));
  let lit = dot(normal, sprite.key.xyz);
  let body = mix(0.55 + 0.6 * saturate(lit), (1.15 - 0.75 * lit) * (0.55 + 0.65 * normal.z), isJelly);
  let glint = smoothstep(0.96, 0.992, dot(normal, normalize(sprite.key.xyz + vec3f(0.0, 0.0, 1.0))));
  return vec4f((colour * body + glint * mix(0.25, 2.2, isJelly)) * sprite.light, 1.0) * (1.0 - smoothstep(1.0 - edge, 1.0, out));
}

fn smoke(sprite: Sprite) -> vec4f {
  let age = sprite.values.x;
  let height = sprite.shape.y / max(sprite.shape.z, 0.1);
  let phase = sprite.values.y * 3.0 - height * 14.0;
  let curl = sqrt(max(height, 0.0)) * min(height * 6.0, 1.0) * (0.36 * sin(phase) + 0.2 * sin(phase * 2.3 + 1.0) * height);
  let width = 0.04 + 0.16 * height * height + 0.1 * height;
  let off = (sprite.shape.x - curl) / width;
  let strand = (sprite.shape.x - curl * 0.3 + 0.25 * height * cos(phase * 1.3)) / width;
  let risen = smoothstep(0.0, 0.02, height) * (1.0 - smoothstep(0.0, 0.2, height - sqrt(age) * 1.5 + 0.2)) * smoothstep(-0.35, 0.0, height - (age - 0.3) * 1.6);
  let density = (exp(-off * off) + 0.5 * height * exp(-strand * strand)) * risen * saturate(1.0 - height) * (1.0 - age) * 0.85;
  return vec4f(vec3f(0.2, 0.205, 0.22) * sprite.light + 0.07 * darkness(), 1.0) * saturate(density);
}

fn flame(sprite: Sprite) -> vec4f {
  let height = saturate((sprite.shape.y + 0.6) / (sprite.shape.z + 1.2));
  let out = abs(sprite.shape.x) / (2.0 * sqrt(height) * (1.0 - height) * (1.0 + 0.3 * height) + 1e-4);
  let body = 1.0 - smoothstep(0.7, 1.05, out);
  let yellow = smoothstep(0.1, 0.32, height + 0.06 * (1.0 - out));
  let hot = mix(vec3f(1.7, 0.42, 0.02), vec3f(7.0, 4.2, 0.9), (1.0 - smoothstep(0.0, 0.75, out)) * (1.0 - smoothstep(0.5, 0.95, height)));
  return vec4f(mix(vec3f(0.06, 0.16, 1.1) * (0.35 + out), hot, yellow), mix(0.6, 1.0, yellow)) * body;
}

fn jet(sprite: Sprite) -> vec4f {
  let far = sprite.shape.y / (sprite.shape.z + 1.0);
  let out = abs(sprite.shape.x + 0.12 * far * sin(far * 16.0 - sprite.values.y * 70.0));
  let outer = (1.0 - smoothstep(0.3, 1.0, out / ((0.7 + 1.3 * far) * (1.0 - far * far) + 1e-4))) * step(0.0, far) * saturate(1.0 - far * far);
  let core = (1.0 - smoothstep(0.3, 1.0, out / max(0.62 - far * 1.15, 1e-4))) * step(0.0, far);
  return vec4f(mix(vec3f(0.04, 0.2, 1.5), vec3f(1.5, 0.5, 0.25), smoothstep(0.6, 1.0, far)) * outer + vec3f(0.9, 2.6, 5.0) * core, max(outer * 0.8, core));
}

fn arc(sprite: Sprite, edge: f32) -> vec4f {
  let turn = atan2(sprite.shape.x, sprite.shape.y + 1e-6) / 4.6 + 0.5;
  let off = length(vec2f(length(sprite.shape.xy) - 0.84, max(abs(turn - 0.5) - 0.5, 0.0) * 3.9));
  let filled = 1.0 - smoothstep(0.0, 0.01, turn - sprite.values.x * 1.05);
  let line = 1.0 - smoothstep(0.1 - edge, 0.1, off);
  return vec4f(mix(vec3f(2.5), vec3f(0.03, 0.3, 0.9), line * filled), 1.0) * (1.0 - smoothstep(0.15 - edge, 0.15, off)) * mix(0.75, 1.0, line * filled) * sprite.values.y;
}

@fragment fn spriteFragment(sprite: Sprite) -> @location(0) vec4f {
  let kind = round(sprite.shape.w);
  let at = sprite.shape.xy;
  let edge = min(length(fwidth(at)), 0.6);
  let fromAxis = vec2f(at.x, at.y - clamp(at.y, 0.0, sprite.shape.z));
  if (kind == SPRINKLE) { return bead(sprite, fromAxis, edge, sprite.values.rgb, 0.0); }
  if (kind <= DOME) {
    // A drop's tail narrows. A dome is its round foot below, and its low hump above.
    let squash = select(sprite.key.w, sqrt(0.3 + 0.7 * sprite.key.w * sprite.key.w), at.y > 0.0);
    let within = select(fromAxis * (1.0 + 2.6 * smoothstep(0.0, 1.0, at.y / max(sprite.shape.z, 0.5)) * saturate(sprite.shape.z)), vec2f(at.x, at.y / max(squash, 0.15)), kind == DOME);
    return bead(sprite, within, edge, albedoOf(vec4f(sprite.values.rgb, 1.5)) * 1.0, 1.0) * 0.94;
  }
  if (kind == SMOKE) { return smoke(sprite); }
  if (kind == GLOW) {
    let near = saturate(1.0 - length(at));
    return vec4f(sprite.values.rgb * near * near * near * mix(0.9, 0.45, darkness()), 0.0);
  }
  if (kind == FLAME) { return flame(sprite); }
  if (kind == JET) { return jet(sprite); }
  return arc(sprite, edge);
}
