// One straight stretch of a ray through the jelly, in rest space.
struct Run {
  origin: vec3f,
  direction: vec3f,
  reach: f32,
  // The ray's width at its start, and its growth per unit of length.
  blur: vec2f,
  // False once the ray has bounced.
  isFirst: bool,
}

// Where a ray leaves a piece.
struct Exit {
  distance: f32,
  // The wall's normal if finding the wall gave it, and otherwise zero.
  normal: vec3f,
}

// Something opaque, a distance along a ray.
struct Obstacle {
  colour: vec3f,
  coverage: f32,
  distance: f32,
}

// What a ray has gathered so far.
struct Path {
  light: vec3f,
  // The share of any further light that would still reach the eye.
  share: vec3f,
  // The medium that the ray crossed last.
  medium: vec4f,
}

// The light that falls on the jelly along a run.
struct Lighting {
  // Pith and skin are lit like a surface, and clear flesh from within.
  surface: vec3f,
  flesh: vec3f,
}

// The result of following a view ray through a piece.
struct Interior {
  light: vec3f,
  // The first ray to leave, in the world, and the share of its light that reaches the eye.
  exitShare: vec3f,
  exitPoint: vec3f,
  exitDirection: vec3f,
}
