// A point on an edge of the simulated mesh.
struct WirePoint {
  @builtin(position) pixel: vec4f,
  @location(0) world: vec3f,
}
