import hooks::groundSeen;
import package::render::shaders::bindings::{bilinear, floorLight, frame};
import package::render::shaders::spaces::floorMapUv;

// Anything lower than this is part of the floor.
const GROUND_LEVEL = 1e-4;

// The share of the light that reaches a point of the floor.
fn floorLightAt(ground: vec2f) -> vec3f {
  return textureSampleLevel(floorLight, bilinear, floorMapUv(ground), 0.0).rgb;
}

// The direction from the eye through a place on the screen.
fn directionAt(uv: vec2f) -> vec3f {
  let ahead = frame.inverseViewProjection * vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.9, 1.0);
  return ahead.xyz / ahead.w - frame.eye;
}

// The floor at a place on the screen, and how much of it is the page's colour.
fn floorSeenAt(uv: vec2f) -> vec4f { return groundSeen(directionAt(uv)); }
