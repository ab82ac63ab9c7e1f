struct Frame {
  viewProjection: mat4x4f,
  inverseViewProjection: mat4x4f,
  // The first prop's matrix.
  tool: mat4x4f,
  eye: vec3f,
  // The angle that one pixel spans.
  pixelAngle: f32,
  // Toward the key light.
  key: vec3f,
  toolVisible: f32,
  floorColour: vec3f,
  floorGain: f32,
  // The square that the floor maps cover: centre x, centre z, half-side.
  floorRegion: vec3f,
  shadowTaps: f32,
  seedColour: vec3f,
  marchSteps: f32,
  resolution: vec2f,
  bounces: f32,
  anatomy: f32,
  scale: f32,
  sheen: f32,
  allParticles: f32,
  media: array<vec4f, 8>,
  extras: array<vec4f, 14>,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var bilinear: sampler;

// Where a point's shadow falls.
fn alongKey(world: vec3f) -> vec2f { return world.xz - frame.key.xz * (world.y / frame.key.y); }

fn floorMapUv(ground: vec2f) -> vec2f { return (ground - frame.floorRegion.xy) / frame.floorRegion.z * 0.5 + 0.5; }

fn ontoFloorMap(ground: vec2f) -> vec4f { return vec4f((floorMapUv(ground) * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.5, 1.0); }

// What the floor maps hold in alpha: 1 on the floor, falling with height.
fn nearnessOf(height: f32) -> f32 { return 1.0 / (1.0 + max(height, 0.0) / frame.scale); }

fn screenUv(world: vec3f) -> vec2f {
  let clip = frame.viewProjection * vec4f(world, 1.0);
  return clip.xy / max(clip.w, 1e-3) * vec2f(0.5, -0.5) + 0.5;
}

fn unit(vector: vec3f) -> vec3f { return vector * inverseSqrt(max(dot(vector, vector), 1e-16)); }
