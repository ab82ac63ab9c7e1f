// Conversions between the world, the floor maps and the screen.
import package::render::shaders::bindings::frame;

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
