import package::anatomy::constants::{ORANGE_SEGMENTS, ORANGE_UNEVENNESS};
import package::render::shaders::bindings::media;
import package::render::shaders::medium::roundedMin;
import package::render::shaders::noise::{cellGaps, noise};

const TURN = 6.28319;

struct OrangeMedia {
  flesh: vec4f,
  darkFlesh: vec4f,
  pith: vec4f,
  zest: vec4f,
  darkZest: vec4f,
  stem: vec4f,
}

// An orange's layers by depth under the skin. The stem axis is x.
// Anything finer than `blur` is averaged, so that a long step sees a faint membrane instead of missing it.
fn orangeLayers(depth: f32, point: vec3f, blur: f32) -> vec4f {
  let pith = media.pith;
  if (depth < 0.12) {
    let zest = mix(media.zest, media.darkZest, smoothstep(-0.5, 1.0, noise(point * 1.9) + 0.5 * noise(point * 7.0)));
    let white = smoothstep(0.045, 0.1, depth + 0.012 * noise(point * 34.0));
    return mix(pith, zest, (1.0 - white) * (1.0 - white));
  }
  let radius = length(point.yz);
  let angle = atan2(point.z, point.y + 1e-6);
  // The walls are unevenly spaced, bowed, and wander along the axis.
  let turn = angle * ORANGE_SEGMENTS / TURN + ORANGE_UNEVENNESS * sin(angle * 3.0 + 1.0)
    + 0.05 * sin(radius * 2.6 + point.x * 1.7);
  let fromWall = abs(turn - round(turn)) * radius * TURN / ORANGE_SEGMENTS;
  let rounded = roundedMin(roundedMin(fromWall, depth - 0.19, 0.13), radius - 0.1, 0.1);
  let width = 0.009 + blur * 0.4;
  let membrane = max(
    (1.0 - smoothstep(0.4 * width, 1.5 * width, rounded)) * (0.009 / width),
    1.0 - smoothstep(-0.012 - blur * 1.1, 0.002 + blur * 0.1, rounded),
  );

  // Juice sacs are cells stretched along the radius. The angle wraps at a wall, where the seam cannot show.
  let across = (turn - ORANGE_SEGMENTS * floor(turn / ORANGE_SEGMENTS)) * 6.0;
  let streaks = sin(point.x * 5.0 + across * 0.95) + sin(radius * 3.4 - across * 1.7 + point.x * 2.0);
  var flesh = mix(media.flesh, media.darkFlesh, 0.42 + 0.2 * streaks);
  var sacWall = 0.22;
  if (blur < 0.1) {
    let gaps = cellGaps(vec3f(point.x * 5.0, across, radius * 3.0));
    sacWall = mix(1.0 - smoothstep(0.0, 0.2, gaps.y - gaps.x), sacWall, blur * blur / 0.01);
  }
  flesh *= vec4f(vec3f(1.12 - 0.55 * sacWall), 0.42 + 3.4 * sacWall);
  return mix(flesh, pith, vec4f(vec3f(smoothstep(0.0, 0.8, membrane)), membrane));
}
