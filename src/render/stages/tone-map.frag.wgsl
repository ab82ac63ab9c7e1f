import hooks::toneMap;
import package::render::shaders::bindings::{frame, picture};
import package::render::shaders::ground::floorSeenAt;
import package::render::shaders::noise::pixelNoise;

// The dither stays under half a level, so that the far floor rounds to the page's own colour.
@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  let pixel = floor(uv * frame.resolution) + 0.5;
  var texel = textureLoad(picture, vec2i(pixel), 0);
  if (texel.a > 0.0) { texel = vec4f(texel.rgb, 0.0) + floorSeenAt(uv) * texel.a; }
  return vec4f(toneMap(texel, uv) + (pixelNoise(pixel) - 0.5) * (0.8 / 255.0), 1.0);
}
