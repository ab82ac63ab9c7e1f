import package::anatomy::orange::orangeLayers;

// As in index.ts.
const RADIUS = 1.04;

// The orange's stem axis stands upright, just inside the flat side.
fn orangeSliceAnatomy(rest: vec3f, blur: f32) -> vec4f {
  return orangeLayers((RADIUS - length(rest.xz)) * 1.25, vec3f(rest.y, rest.z + 0.06, rest.x) * 1.25, blur);
}
