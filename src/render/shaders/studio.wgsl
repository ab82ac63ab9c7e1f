import package::render::shaders::frame::frame;
import package::render::shaders::ground::groundAlong;
import package::render::shaders::lamps::softbox;

const KEY_COLOUR = vec3f(1.0, 0.97, 0.92);

// The lights and the dim room round them.
fn studio(direction: vec3f, blur: f32) -> vec3f {
  let room = mix(frame.floorColour * 0.8, vec3f(0.26, 0.255, 0.25), smoothstep(0.0, 0.3 + blur, direction.y));
  return room
    + KEY_COLOUR * 34.0 * softbox(direction, frame.key, vec2f(0.27, 0.17), blur)
    + 19.0 * softbox(direction, normalize(vec3f(0.1, 1.0, 0.3)), vec2f(0.75, 0.08), blur)
    + 9.0 * softbox(direction, normalize(vec3f(-0.95, 0.25, 0.3)), vec2f(0.06, 0.3), blur)
    + 24.0 * softbox(direction, normalize(vec3f(0.8, 0.52, -0.5)), vec2f(0.07, 0.45), blur)
    // A dim card that the top face mirrors from the default view. Its edge slides across as the jelly rocks.
    + frame.sheen * softbox(direction, normalize(vec3f(0.13, 0.44, -0.9)), vec2f(0.3, 0.13), blur + 0.02)
    + vec3f(2.6, 2.9, 3.3) * softbox(direction, normalize(vec3f(0.75, 0.45, 0.62)), vec2f(0.26, 0.3), blur);
}

// What a ray leaving a point sees of the studio and the floor.
fn surroundings(origin: vec3f, direction: vec3f, blur: f32) -> vec3f {
  let ground = groundAlong(origin, direction);
  if (direction.y < -0.04) { return ground; }
  return mix(ground, studio(direction, blur), smoothstep(-0.04, 0.04 + blur * 0.3, direction.y));
}

// The light on a matt surface, where 1 is the light on the floor.
fn irradiance(normal: vec3f, keyShare: f32) -> vec3f {
  let wrappedKey = saturate((dot(normal, frame.key) + 0.25) / 1.25);
  let fill = saturate(dot(normal, normalize(vec3f(0.2, 0.35, 0.9))));
  return mix(frame.floorColour * 0.5 + 0.2, vec3f(0.47), normal.y * 0.5 + 0.5)
    + KEY_COLOUR * (0.52 * wrappedKey * keyShare)
    + vec3f(0.29, 0.28, 0.27) * fill;
}
