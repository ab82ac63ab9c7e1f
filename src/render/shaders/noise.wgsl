// Four lattice corners at once, from -1 to 1.
fn hashCorners(keys: vec4u) -> vec4f {
  var bits = (keys ^ (keys >> vec4u(15u))) * 0x85ebca6bu;
  bits = (bits ^ (bits >> vec4u(13u))) * 0xc2b2ae35u;
  return vec4f(bits >> vec4u(8u)) / 8388608.0 - 1.0;
}

// Smooth value noise, from -1 to 1.
fn noise(point: vec3f) -> f32 {
  let stride = vec3u(73856093u, 19349663u, 83492791u);
  let cell = vec3u(floor(point) + 4096.0) * stride;
  let share = smoothstep(vec3f(0.0), vec3f(1.0), fract(point));
  let keys = cell.x + cell.y + cell.z + vec4u(0u, stride.x, stride.y, stride.x + stride.y);
  let face = mix(hashCorners(keys), hashCorners(keys + stride.z), share.z);
  let edge = mix(face.xy, face.zw, share.y);
  return mix(edge.x, edge.y, share.x);
}

// Interleaved gradient noise (Jimenez 2014): any 3 × 3 pixels cover 0 to 1 evenly, so a small blur removes it.
fn pixelNoise(pixel: vec2f) -> f32 { return fract(52.9829189 * fract(dot(pixel, vec2f(0.06711056, 0.00583715)))); }

// Taps spiral out over the unit disk by the golden angle. Each heading is the last one turned, which spares a sine per tap.
fn firstHeading(pixel: vec2f) -> vec2f {
  let angle = pixelNoise(pixel) * 6.2832;
  return vec2f(cos(angle), sin(angle));
}

fn nextHeading(heading: vec2f) -> vec2f { return mat2x2f(-0.737369, 0.67549, -0.67549, -0.737369) * heading; }
