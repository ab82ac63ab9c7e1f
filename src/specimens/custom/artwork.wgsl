// Reads the texture that artwork-texture.ts writes.
import package::render::shaders::bindings::{artwork, bilinear, frame};
import package::specimens::custom::constants::DISTANCE_BIAS;

fn sampleHalf(rest: vec3f, which: f32) -> vec4f {
  let uv = clamp(rest.xz * frame.artworkScale + 0.5, vec2f(0.01), vec2f(0.99));
  return textureSampleLevel(artwork, bilinear, vec2f(uv.x, (uv.y + which) * 0.5), 0.0);
}

// The distance to the outline, that distance's slope in x and z, and the height of the top.
fn outlineAt(rest: vec3f) -> vec4f {
  return sampleHalf(rest, 0.0) * vec4f(1.0, 2.0, 2.0, 1.0) - vec4f(DISTANCE_BIAS, 1.0, 1.0, 0.0);
}

// The artwork's own colour in sRGB, and in alpha whether it has one here.
fn ownColourAt(rest: vec3f) -> vec4f { return sampleHalf(rest, 1.0); }
