import package::cutting::constants::MAX_WALLS;

struct Frame {
  viewProjection: mat4x4f,
  inverseViewProjection: mat4x4f,
  eye: vec3f,
  // The angle that one pixel spans.
  pixelAngle: f32,
  // The direction toward the key light.
  key: vec3f,
  // The subject's size, where the melon slice is 1.
  scale: f32,
  floorColour: vec3f,
  floorGain: f32,
  // The square that the floor maps cover: centre x, centre z, half-side.
  floorRegion: vec3f,
  shadowTaps: f32,
  seedColour: vec3f,
  marchSteps: f32,
  // These take a mesh's rest space to the jelly's own, in which the fragment stages work. See `RestTransform`.
  restOffset: vec3f,
  restScale: f32,
  resolution: vec2f,
  // The artwork's texture coordinates per unit of rest space.
  artworkScale: vec2f,
  bounces: f32,
  allParticles: f32,
  // -1 where the screen's rows run the other way from a texture's.
  screenFlip: f32,
  previewOpacity: f32,
  // 1 if the page shows round the jelly: see transparency.wgsl.
  isTransparent: f32,
  // How much of the `earlier` picture still shows.
  dissolve: f32,
  // Always 0: see `rolled`.
  zero: f32,
}

struct Piece {
  wallCount: f32,
  // Seeds come first among the inclusions, then bubbles.
  seedCount: f32,
  inclusionCount: f32,
  edgeRadius: f32,
  // 1 while a cut's edges are still sharp, falling to 0 as they round.
  freshness: f32,
  // The piece's own colour in sRGB, for a jelly that can be dyed. Alpha is 1 if it has one.
  dye: vec4f,
  // Each flat face's outward normal and offset, in rest space.
  walls: array<vec4f, i32(MAX_WALLS)>,
  // Where each wall starts and ends, for a jelly whose cuts can stop short: see incised-mesh.ts.
  spans: array<vec4f, i32(MAX_WALLS)>,
}

struct Prop {
  matrix: mat4x4f,
}
