import package::render::shaders::medium::albedoOf;
import package::render::shaders::transparency::spriteTexel;
import package::toys::cake::constants::{SPRITE_DROP, SPRITE_FLAME, SPRITE_GLOW, SPRITE_JET, SPRITE_SMOKE};
import package::toys::cake::constants::SPRITE_SPRINKLE;
import package::toys::cake::shaders::lights::darkness;
import package::toys::cake::shaders::sprite::Sprite;

// A rounded thing, given the place within its outline. `isJelly` makes it glow through on the far side from the light.
fn bead(sprite: Sprite, within: vec2f, edge: f32, colour: vec3f, isJelly: f32) -> vec4f {
  let out = length(within);
  let normal = vec3f(within, sqrt(max(1.0 - out * out, 0.0)));
  let lit = dot(normal, sprite.key.xyz);
  let body = mix(0.55 + 0.6 * saturate(lit), (1.15 - 0.75 * lit) * (0.55 + 0.65 * normal.z), isJelly);
  let glint = smoothstep(0.96, 0.992, dot(normal, normalize(sprite.key.xyz + vec3f(0.0, 0.0, 1.0))));
  let shaded = colour * body + glint * mix(0.25, 2.2, isJelly);
  return vec4f(shaded * sprite.light, 1.0) * (1.0 - smoothstep(1.0 - edge, 1.0, out));
}

// A drop narrows into the streak that it leaves behind it, which thins out.
fn drop(sprite: Sprite, fromAxis: vec2f, edge: f32) -> vec4f {
  let tail = sprite.shape.z;
  let neck = smoothstep(0.0, min(tail, 3.0) + 0.01, sprite.shape.y) * saturate(tail);
  let far = saturate(sprite.shape.y / max(tail, 1.0)) * saturate(tail);
  let narrowing = 1.0 + 1.1 * neck + 1.2 * far * far;
  let colour = albedoOf(vec4f(sprite.values.rgb, 1.2)) * 0.75;
  return bead(sprite, fromAxis * narrowing, edge * narrowing, colour, 1.0) * 0.9 * (1.0 - far * far * far);
}

fn smoke(sprite: Sprite) -> vec4f {
  let age = sprite.values.x;
  let height = sprite.shape.y / max(sprite.shape.z, 0.1);
  let phase = sprite.values.y * 3.0 - height * 14.0;
  let curl = sqrt(max(height, 0.0)) * min(height * 6.0, 1.0)
    * (0.36 * sin(phase) + 0.2 * sin(phase * 2.3 + 1.0) * height);
  let width = 0.04 + 0.16 * height * height + 0.1 * height;
  let off = (sprite.shape.x - curl) / width;
  let strand = (sprite.shape.x - curl * 0.3 + 0.25 * height * cos(phase * 1.3)) / width;
  let risen = smoothstep(0.0, 0.02, height) * (1.0 - smoothstep(0.0, 0.2, height - sqrt(age) * 1.5 + 0.2))
    * smoothstep(-0.35, 0.0, height - (age - 0.3) * 1.6);
  let strands = exp(-off * off) + 0.5 * height * exp(-strand * strand);
  let density = strands * risen * saturate(1.0 - height) * (1.0 - age) * 0.85;
  return vec4f(vec3f(0.2, 0.205, 0.22) * sprite.light + 0.07 * darkness(), 1.0) * saturate(density);
}

fn flame(sprite: Sprite) -> vec4f {
  let height = saturate((sprite.shape.y + 0.6) / (sprite.shape.z + 1.2));
  let out = abs(sprite.shape.x) / (2.0 * sqrt(height) * (1.0 - height) * (1.0 + 0.3 * height) + 1e-4);
  let body = 1.0 - smoothstep(0.7, 1.05, out);
  let yellow = smoothstep(0.1, 0.32, height + 0.06 * (1.0 - out));
  let core = (1.0 - smoothstep(0.0, 0.75, out)) * (1.0 - smoothstep(0.5, 0.95, height));
  let hot = mix(vec3f(1.7, 0.42, 0.02), vec3f(7.0, 4.2, 0.9), core);
  return vec4f(mix(vec3f(0.06, 0.16, 1.1) * (0.35 + out), hot, yellow), mix(0.6, 1.0, yellow)) * body;
}

fn jet(sprite: Sprite) -> vec4f {
  let far = sprite.shape.y / (sprite.shape.z + 1.0);
  let out = abs(sprite.shape.x + 0.12 * far * sin(far * 16.0 - sprite.values.y * 70.0));
  let width = (0.7 + 1.3 * far) * (1.0 - far * far) + 1e-4;
  let outer = (1.0 - smoothstep(0.3, 1.0, out / width)) * step(0.0, far) * saturate(1.0 - far * far);
  let core = (1.0 - smoothstep(0.3, 1.0, out / max(0.62 - far * 1.15, 1e-4))) * step(0.0, far);
  let colour = mix(vec3f(0.04, 0.2, 1.5), vec3f(1.5, 0.5, 0.25), smoothstep(0.6, 1.0, far));
  return vec4f(colour * outer + vec3f(0.9, 2.6, 5.0) * core, max(outer * 0.8, core));
}

fn arc(sprite: Sprite, edge: f32) -> vec4f {
  let turn = atan2(sprite.shape.x, sprite.shape.y + 1e-6) / 4.6 + 0.5;
  let off = length(vec2f(length(sprite.shape.xy) - 0.84, max(abs(turn - 0.5) - 0.5, 0.0) * 3.9));
  let filled = 1.0 - smoothstep(0.0, 0.01, turn - sprite.values.x * 1.05);
  let line = 1.0 - smoothstep(0.1 - edge, 0.1, off);
  let opacity = (1.0 - smoothstep(0.15 - edge, 0.15, off)) * mix(0.75, 1.0, line * filled) * sprite.values.y;
  return vec4f(mix(vec3f(2.5), vec3f(0.03, 0.3, 0.9), line * filled), 1.0) * opacity;
}

fn shadeSprite(sprite: Sprite) -> vec4f {
  let kind = round(sprite.shape.w);
  let at = sprite.shape.xy;
  let edge = min(length(fwidth(at)), 0.6);
  let fromAxis = vec2f(at.x, at.y - clamp(at.y, 0.0, sprite.shape.z));
  if (kind == SPRITE_SPRINKLE) { return bead(sprite, fromAxis, edge, sprite.values.rgb, 0.0); }
  if (kind == SPRITE_DROP) { return drop(sprite, fromAxis, edge); }
  if (kind == SPRITE_SMOKE) { return smoke(sprite); }
  if (kind == SPRITE_GLOW) {
    let near = saturate(1.0 - length(at));
    return vec4f(sprite.values.rgb * near * near * near * mix(0.9, 0.45, darkness()), 0.0);
  }
  if (kind == SPRITE_FLAME) { return flame(sprite); }
  if (kind == SPRITE_JET) { return jet(sprite); }
  return arc(sprite, edge);
}

@fragment fn main(sprite: Sprite) -> @location(0) vec4f { return spriteTexel(shadeSprite(sprite)); }
