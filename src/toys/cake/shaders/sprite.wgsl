// A quad round a capsule, in the plane of the screen.
struct Sprite {
  @builtin(position) pixel: vec4f,
  // Across and along the axis from its start, and the axis's length, all in radii. Then the kind.
  @location(0) shape: vec4f,
  @location(1) values: vec4f,
  // The key light, as across, along and toward the eye. Then the sine of the angle that it is looked down on at.
  @location(2) key: vec4f,
  @location(3) light: vec3f,
}
