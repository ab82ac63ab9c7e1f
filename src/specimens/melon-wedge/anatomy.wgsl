import package::anatomy::melon::melonLayers;

// As in index.ts.
const RADIUS = 1.04;
const STRIPES_PER_TURN = 19.0;

fn wedgeAnatomy(rest: vec3f) -> vec4f {
  return melonLayers((RADIUS - length(rest.xz)) * 1.2, atan2(rest.x, rest.z + 1e-6) * STRIPES_PER_TURN, rest * 1.2);
}
