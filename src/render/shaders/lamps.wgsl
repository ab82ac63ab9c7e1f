import package::render::shaders::bindings::frame;

const KEY_COLOUR = vec3f(1.0, 0.97, 0.92);

// A rectangular light, brightest in its middle. A blurred one spreads out and dims to keep its power.
fn softbox(direction: vec3f, toward: vec3f, halfSize: vec2f, blur: f32) -> f32 {
  let ahead = dot(direction, toward);
  if (ahead < 0.5) { return 0.0; }
  let side = normalize(vec3f(toward.z, 0.0, -toward.x));
  let at = abs(vec2f(dot(direction, side), dot(direction, cross(toward, side)))) / ahead;
  let soft = halfSize * 0.06 + blur;
  let size = max(halfSize, soft);
  let inside = (1.0 - smoothstep(size - soft, size + soft, at)) * halfSize / size;
  let off = min(at / (size + soft), vec2f(1.0));
  return inside.x * inside.y * (1.0 - 0.42 * dot(off, off));
}

// A lens-shaped light with a faint halo, for what is upright and would otherwise mirror only the floor. `lift` moves it
// up.
fn gleam(direction: vec3f, toward: vec3f, halfSize: vec2f, lift: f32, blur: f32) -> f32 {
  let size = max(halfSize, vec2f(blur));
  let aside = distance(direction.xz, normalize(toward.xz) * length(direction.xz));
  let at = vec2f(aside, direction.y - toward.y - lift) / size;
  let off = dot(at, at);
  let soft = min(0.25 + blur / size.x, 1.0);
  let core = (1.0 - smoothstep(1.0 - soft, 1.0 + soft, off)) * exp(-off);
  return (core + 0.05 * exp(-0.12 * off)) * halfSize.x / size.x;
}

// The GGX lobe of the key light, without its Fresnel factor.
fn keyHighlight(normal: vec3f, toEye: vec3f, roughness: f32) -> f32 {
  let halfway = normalize(frame.key + toEye + vec3f(1e-5));
  let facing = saturate(dot(normal, halfway));
  let squared = roughness * roughness;
  let spread = facing * facing * (squared - 1.0) + 1.0;
  let along = max(dot(halfway, toEye), 0.3);
  return squared / (3.1416 * spread * spread) * saturate(dot(normal, frame.key)) * 0.25 / (along * along);
}
