import package::render::shaders::bindings::{floorLight, frame, toy};
import package::render::shaders::ground::floorLightAt;
import package::toys::cake::constants::{PLATE_RADIUS, PLATE_TABLE};
import package::toys::cake::shaders::lights::{darkness, daylight, firelight, lantern, pageColour};
import package::toys::cake::shaders::oak::{OAK, oakAt};

const GLAZE = vec3f(1.3, 1.19, 1.04);

// AgX flattens bright things, so the shadows are deepened to show on the plate.
fn shadeAt(at: vec2f) -> vec3f { return pow(floorLightAt(at) + 1e-4, vec3f(1.25)); }

// The light on the plate or the table: the day's, with its tinted shadows, and what the flames send round and through
// the cake.
fn lightOnGround(world: vec3f) -> vec3f {
  // Four taps a texel apart round off the map's texels, which would show as beads along the cake's foot.
  let nudge = frame.floorRegion.z / f32(textureDimensions(floorLight).x) * vec2f(1.0, -1.0);
  let shade = (shadeAt(world.xz + nudge.xx) + shadeAt(world.xz + nudge.xy) + shadeAt(world.xz + nudge.yx)
    + shadeAt(world.xz + nudge.yy)) * 0.25;
  let glow = lantern(world) * mix(vec3f(0.3), vec3f(0.85, 0.3, 0.1), exp(-0.8 * max(length(world.xz) - 1.5, 0.0)));
  // The window's caustic goes out with the daylight, and leaves only the dark line round the foot.
  let dim = mix(shade, vec3f(smoothstep(0.0, 0.25, shade.r + shade.g + shade.b)), darkness() * 0.85);
  return dim * (daylight() + firelight(world, vec3f(0.0, 1.0, 0.0), 0.0)) + glow * darkness() * 0.55;
}

// The table is a pool of light, which melts into the backdrop.
fn backdropShare(at: vec2f) -> f32 { return smoothstep(6.0, 12.5, length(at)); }

fn plateShadow(at: vec2f) -> f32 {
  let thrown = length(at + frame.key.xz * 0.3) - PLATE_RADIUS;
  return (1.0 - 0.45 * (1.0 - smoothstep(-0.15, 0.25, thrown)))
    * (1.0 - 0.8 * exp(-6.0 * max(length(at) - PLATE_RADIUS + 0.2, 0.0)));
}

fn reachTo(origin: vec3f, direction: vec3f, height: f32) -> f32 {
  return max(origin.y - height, 0.0) / max(-direction.y, 1e-5);
}

// The plate and the table as a ray that has been through jelly sees them: plain.
fn groundAlong(origin: vec3f, direction: vec3f) -> vec3f {
  let at = origin.xz + direction.xz * min(reachTo(origin, direction, 0.0), 40.0);
  let colour = mix(GLAZE, OAK, smoothstep(PLATE_RADIUS - 0.1, PLATE_RADIUS + 0.1, length(at)));
  return mix(colour * shadeAt(at) * daylight(), pageColour(), backdropShare(at));
}

// The table from the eye, and how much of it is the page's colour.
fn groundSeen(direction: vec3f) -> vec4f {
  let at = frame.eye.xz + direction.xz * min(reachTo(frame.eye, direction, PLATE_TABLE), 1e3);
  let pixel = frame.pixelAngle * dot(direction, direction) * frame.eye.y / (direction.y * direction.y + 1e-6);
  let share = backdropShare(at);
  if (share == 1.0) { return vec4f(pageColour(), 1.0); }
  let oak = oakAt(at, pixel) * plateShadow(at) * lightOnGround(vec3f(at.x, 0.0, at.y));
  return vec4f(mix(oak, pageColour(), share), share);
}

// With no table, the shadows of the plate and the cake fall on the page.
fn lightOnPage(direction: vec3f) -> vec3f {
  let at = frame.eye.xz + direction.xz * min(reachTo(frame.eye, direction, PLATE_TABLE), 1e3);
  return mix(vec3f(1.0), floorLightAt(at), toy.daylight) * plateShadow(at);
}

fn pictureOpacity() -> f32 { return 1.0 - toy.fade; }
