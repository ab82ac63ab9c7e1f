// Reads the texture that artwork-texture.ts writes.
import package::render::shaders::bindings::{artwork, bilinear, frame, media};
import package::specimens::custom::constants::{DISTANCE_BIAS, PICTURE_ROWS};

// Samples one of the texture's panels, whose corner and size are given in widths and heights of the outline's.
fn samplePanel(rest: vec3f, corner: vec2f, size: f32) -> vec4f {
  let uv = clamp(rest.xz * frame.artworkScale + 0.5, vec2f(0.01), vec2f(0.99));
  let panels = vec2f(2.0, mix(1.0, PICTURE_ROWS, media.isPicture));
  return textureSampleLevel(artwork, bilinear, (corner + uv * size) / panels, 0.0);
}

// The distance to the outline, that distance's slope in x and z, and the height of the top.
fn outlineAt(rest: vec3f) -> vec4f {
  return samplePanel(rest, vec2f(0.0), 1.0) * vec4f(1.0, 2.0, 2.0, 1.0) - vec4f(DISTANCE_BIAS, 1.0, 1.0, 0.0);
}

// The artwork's own colour in sRGB. For a word, alpha is whether it has one here. For a picture, it is 0 in clear
// jelly.
// `detail` is 1 for a picture's sharp colours, and 0 for the soft ones.
fn ownColourAt(rest: vec3f, detail: f32) -> vec4f {
  return samplePanel(rest, vec2f(1.0 - detail, detail), 1.0 + detail);
}
