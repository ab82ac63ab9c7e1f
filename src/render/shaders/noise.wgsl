const STRIDE = vec3u(73856093u, 19349663u, 83492791u);
// Added to a cell's key, these give the keys of its four corners at one z.
const CORNER_KEYS = vec4u(0u, STRIDE.x, STRIDE.y, STRIDE.x + STRIDE.y);

// Hashes four lattice corners at once, to numbers from -1 to 1.
fn hashCorners(keys: vec4u) -> vec4f {
  var bits = (keys ^ (keys >> vec4u(15u))) * 0x85ebca6bu;
  bits = (bits ^ (bits >> vec4u(13u))) * 0xc2b2ae35u;
  return vec4f(bits >> vec4u(8u)) / 8388608.0 - 1.0;
}

// Smooth value noise, from -1 to 1.
fn noise(point: vec3f) -> f32 {
  let cell = vec3u(floor(point) + 4096.0) * STRIDE;
  let share = smoothstep(vec3f(0.0), vec3f(1.0), fract(point));
  let keys = cell.x + cell.y + cell.z + CORNER_KEYS;
  let face = mix(hashCorners(keys), hashCorners(keys + STRIDE.z), share.z);
  let edge = mix(face.xy, face.zw, share.y);
  return mix(edge.x, edge.y, share.x);
}

// Interleaved gradient noise (Jimenez 2014): any 3 × 3 pixels cover 0 to 1 evenly, so a small blur removes it.
fn pixelNoise(pixel: vec2f) -> f32 { return fract(52.9829189 * fract(dot(pixel, vec2f(0.06711056, 0.00583715)))); }

// Taps spiral out over the unit disk by the golden angle. Each heading is the last one turned, which spares a sine per
// tap.
fn firstHeading(pixel: vec2f) -> vec2f {
  let angle = pixelNoise(pixel) * 6.2832;
  return vec2f(cos(angle), sin(angle));
}

fn nextHeading(heading: vec2f) -> vec2f { return mat2x2f(-0.737369, 0.67549, -0.67549, -0.737369) * heading; }

// Points are scattered one to a unit cube. This gives the offsets to four of the nearest eight, as columns of x, y and
// z.
fn cellOffsets(point: vec3f, layer: u32) -> mat3x4f {
  let cell = vec3u(floor(point - 0.5) + 4096.0) * STRIDE;
  let local = fract(point - 0.5);
  let scatter = hashCorners(cell.x + cell.y + cell.z + layer * STRIDE.z + CORNER_KEYS);
  return mat3x4f(
    vec4f(0.0, 1.0, 0.0, 1.0) + 0.33 * scatter - local.x,
    vec4f(0.0, 0.0, 1.0, 1.0) + 0.66 * fract(scatter * 61.0) - 0.33 - local.y,
    f32(layer) + 0.66 * fract(scatter * 3571.0) - 0.33 - local.z,
  );
}

fn squaresOf(offsets: mat3x4f) -> vec4f {
  return offsets[0] * offsets[0] + offsets[1] * offsets[1] + offsets[2] * offsets[2];
}

// The slope of round pits at those points.
fn pitSlope(point: vec3f) -> vec3f {
  var slope = vec3f(0.0);
  for (var layer = 0u; layer < 2u; layer++) {
    let offsets = cellOffsets(point, layer);
    let within = max(1.0 - squaresOf(offsets) / 0.42, vec4f(0.0));
    slope -= within * within * offsets;
  }
  return slope;
}

// Cellular noise: the distances to the nearest and the second nearest of those points.
fn cellGaps(point: vec3f) -> vec2f {
  let squares = mat2x4f(squaresOf(cellOffsets(point, 0u)), squaresOf(cellOffsets(point, 1u)));
  // A tournament that keeps the best two.
  let low = min(squares[0], squares[1]);
  let high = max(squares[0], squares[1]);
  let first = min(low.xy, low.zw);
  let second = min(max(low.xy, low.zw), min(high.xy, high.zw));
  return sqrt(vec2f(min(first.x, first.y), min(max(first.x, first.y), min(second.x, second.y))));
}
