// A prop inside the jelly, as found on the screen.
struct Buried {
  colour: vec3f,
  coverage: f32,
  distance: f32,
}

struct Interior {
  light: vec3f,
  // The first ray to leave, in the world, and the share of its light that reaches the eye.
  exitShare: vec3f,
  exitPoint: vec3f,
  exitDirection: vec3f,
}
