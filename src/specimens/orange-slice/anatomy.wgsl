import package::anatomy::orange::orangeLayers;

// As in index.ts.
const RADIUS = 1.04;

// The orange's stem axis stands upright, on the flat side.
fn orangeSliceAnatomy(rest: vec3f, blur: f32) -> vec4f {
  return orangeLayers((RADIUS - length(rest.xz)) * 1.25, vec3f(rest.y, rest.z, rest.x) * 1.25, blur);
}
