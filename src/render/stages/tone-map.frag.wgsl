import hooks::toneMap;
import package::render::shaders::bindings::{earlier, frame, picture};
import package::render::shaders::ground::{directionAt, floorSeenAt};
import package::render::shaders::noise::pixelNoise;
import package::render::shaders::transparency::overPage;

@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  let pixel = floor(uv * frame.resolution) + 0.5;
  var texel = textureLoad(picture, vec2i(pixel), 0);
  if (frame.dissolve > 0.0) { texel = mix(texel, textureLoad(earlier, vec2i(pixel), 0), frame.dissolve); }
  // The dither stays under half a level, so that the far floor rounds to the page's own colour, or to nothing.
  let dither = (pixelNoise(pixel) - 0.5) * (0.8 / 255.0);
  if (frame.isTransparent > 0.0) { return overPage(texel, directionAt(uv), pixel) + dither; }
  if (texel.a > 0.0) { texel = vec4f(texel.rgb, 0.0) + floorSeenAt(uv) * texel.a; }
  return vec4f(toneMap(texel, uv) + dither, 1.0);
}
