import package::render::shaders::bindings::toy;
import package::render::shaders::curves::toSrgb;
import package::toys::cake::shaders::lights::pageColour;

const EXPOSURE = 2.1;
const CONTRAST = 1.55;
const SATURATION = 1.42;

// AgX (Troy Sobotka), by Benjamin Wrensch's fit of its curve, with a punchy look. It gives sRGB.
fn agx(radiance: vec3f) -> vec3f {
  let inset = mat3x3f(0.842479, 0.042328, 0.042376, 0.078434, 0.878469, 0.078434, 0.079224, 0.079166, 0.879143);
  let outset = mat3x3f(1.196879, -0.052897, -0.052972, -0.098021, 1.151903, -0.098043, -0.09903, -0.098961, 1.151074);
  let x = saturate((log2(max(inset * radiance * EXPOSURE, vec3f(1e-6))) + 12.47393) / 16.5);
  let curved = (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
  let graded = pow(max(curved, vec3f(1e-6)), vec3f(CONTRAST));
  return saturate(outset * mix(vec3f(dot(graded, vec3f(0.2126, 0.7152, 0.0722))), graded, SATURATION));
}

// Where the picture is bare backdrop, it is brought to the page's own colour. The vignette leaves that alone.
fn toneMap(texel: vec4f, uv: vec2f) -> vec3f {
  let page = toSrgb(pageColour());
  let vignette = 1.0 - 0.42 * dot(uv - 0.5, uv - 0.5) * (1.0 - texel.a);
  let mapped = agx(max(texel.rgb, vec3f(0.0)) * vignette) + (page - agx(pageColour())) * texel.a;
  return mix(mapped, page, toy.fade);
}
