import package::render::shaders::curves::{neutral, toSrgb};
import package::render::shaders::frame::frame;

// From a texel of the picture, whose alpha is how much of it is bare floor, to sRGB.
fn toneMap(texel: vec4f, uv: vec2f) -> vec3f { return toSrgb(neutral(max(texel.rgb, vec3f(0.0))) * mix(1.0, frame.floorGain, texel.a)); }
