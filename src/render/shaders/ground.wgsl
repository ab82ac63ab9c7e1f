import package::render::shaders::frame::{frame, bilinear, floorMapUv};

@group(0) @binding(5) var floorLight: texture_2d<f32>;

// The share of the light that reaches a point of the floor.
fn floorLightAt(ground: vec2f) -> vec3f { return textureSampleLevel(floorLight, bilinear, floorMapUv(ground), 0.0).rgb; }

// The studio sweep along a ray: the floor with its shadows, which far away and above the horizon is the page's colour.
fn groundAlong(origin: vec3f, direction: vec3f) -> vec3f {
  let reach = max(origin.y, 0.0) / max(-direction.y, 1e-5);
  return frame.floorColour * floorLightAt(origin.xz + direction.xz * reach);
}

// The same from the eye, and how much of it is the page's colour.
fn groundSeen(direction: vec3f) -> vec4f { return vec4f(groundAlong(frame.eye, direction), 1.0); }
