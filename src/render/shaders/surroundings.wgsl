import hooks::{environment, groundAlong};

// What a ray leaving a point sees of the room and the floor.
fn surroundings(origin: vec3f, direction: vec3f, blur: f32) -> vec3f {
  let ground = groundAlong(origin, direction);
  if (direction.y < -0.04) { return ground; }
  return mix(ground, environment(direction, blur), smoothstep(-0.04, 0.04 + blur * 0.3, direction.y));
}
