import package::render::shaders::bindings::{frame, sprites};
import package::render::shaders::math::unit;
import package::toys::cake::constants::{SPRITE_GLOW, SPRITE_SMOKE, SPRITE_SPRINKLE};
import package::toys::cake::shaders::lights::{darkness, daylight, lantern};
import package::toys::cake::shaders::sprite::Sprite;

@vertex fn main(@location(0) corner: vec3f) -> Sprite {
  let row = i32(corner.z);
  let place = textureLoad(sprites, vec2i(0, row), 0);
  let axis = textureLoad(sprites, vec2i(1, row), 0);
  let toEye = unit(frame.eye - place.xyz);
  let flatAxis = axis.xyz - toEye * dot(axis.xyz, toEye);
  let across = unit(cross(flatAxis + vec3f(0.0, 1e-5, 0.0), toEye));
  let along = cross(toEye, across);
  let end = corner.y * 2.0 - 1.0;
  let isOptional = axis.w == SPRITE_SMOKE || axis.w == SPRITE_GLOW || (axis.w == SPRITE_SPRINKLE && row % 2 == 1);
  let size = select(1.0, 0.0, isOptional && frame.allParticles == 0.0);
  let world = place.xyz + (axis.xyz * corner.y + (across * corner.x + along * end) * place.w) * size;
  // It is moved toward the eye, keeping its outline, so that the surface it sits on does not clip it.
  let nearer = mix(world, frame.eye, place.w * 1.2 / distance(frame.eye, world));
  let span = length(flatAxis) / max(place.w, 1e-6);
  // The last candle leaves the room dark, which is just when the sprinkles fall.
  let sparkle = select(0.0, 0.6 * darkness(), axis.w == SPRITE_SPRINKLE);
  return Sprite(
    frame.viewProjection * vec4f(nearer, 1.0),
    vec4f(corner.x, span * corner.y + end, span, axis.w),
    textureLoad(sprites, vec2i(2, row), 0),
    vec4f(dot(frame.key, across), dot(frame.key, along), dot(frame.key, toEye), toEye.y),
    daylight() + lantern(place.xyz) * 0.7 + sparkle,
  );
}
