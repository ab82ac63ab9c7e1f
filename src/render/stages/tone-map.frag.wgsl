import hooks::toneMap;
import package::render::shaders::bindings::picture;
import package::render::shaders::cover::Cover;
import package::render::shaders::ground::floorSeenAt;
import package::render::shaders::noise::pixelNoise;

// The dither stays under half a level, so that the far floor rounds to the page's own colour.
@fragment fn main(at: Cover) -> @location(0) vec4f {
  var texel = textureLoad(picture, vec2i(at.pixel.xy), 0);
  if (texel.a > 0.0) { texel = vec4f(texel.rgb, 0.0) + floorSeenAt(at.uv) * texel.a; }
  return vec4f(toneMap(texel, at.uv) + (pixelNoise(at.pixel.xy) - 0.5) * (0.8 / 255.0), 1.0);
}
