// What is seen through the jelly, taken from the screen.
import package::render::shaders::bindings::{backFaces, behind, bilinear, frame};
import package::render::shaders::hit;
import package::render::shaders::math::rolled;
import package::render::shaders::rays::Obstacle;
import package::render::shaders::spaces::screenUv;
import package::render::shaders::surface::Surface;
import package::render::shaders::surroundings::surroundings;

// A blade this close behind a cut face is wetted by it, and shows as if it were inside.
const WETTED = 0.22;

fn backDistance(pixel: vec2f) -> f32 {
  let back = textureLoad(backFaces, vec2i(pixel), 0);
  return back.r + back.g;
}

fn behindAt(uv: vec2f) -> vec4f {
  return textureLoad(behind, vec2i(clamp(uv, vec2f(0.0), vec2f(0.9999)) * vec2f(textureDimensions(behind))), 0);
}

// A prop inside the jelly. It is filtered by hand: each texel has its own depth in the jelly, capped by the thickness,
// so that nothing in front or far behind leaves a halo.
fn buriedProp(surface: Surface, pixel: vec2f, thickness: f32) -> Obstacle {
  let straight = behindAt(pixel / frame.resolution).a;
  if (straight <= 0.0) { return Obstacle(); }
  let size = vec2f(textureDimensions(behind));
  let depth = clamp(straight - surface.away, 0.0, thickness);
  let place = screenUv(hit::world + mix(hit::view, surface.refracted, 0.6) * depth) * size - 0.5;
  var sum = Obstacle();
  for (var tap = 0; tap < rolled(4); tap++) {
    let texel = floor(place) + vec2f(f32(tap & 1), f32(tap >> 1u));
    let seen = behindAt((texel + 0.5) / size);
    let near = 1.0 - abs(texel - place);
    let path = seen.a - surface.away;
    let isInside = smoothstep(-0.06, -0.02, path)
      * (1.0 - smoothstep(thickness + WETTED * 0.4, thickness + WETTED, path));
    let weight = near.x * near.y * isInside;
    sum.colour += seen.rgb * weight;
    sum.coverage += weight;
    sum.distance += clamp(path, 0.0, thickness) * weight;
  }
  let total = max(sum.coverage, 1e-4);
  // The texels are large, so the prop's outline is smoothed.
  let within = saturate(textureSampleLevel(behind, bilinear, pixel / frame.resolution, 0.0).a / straight * 3.0 - 2.0);
  return Obstacle(sum.colour / total, 0.85 * sum.coverage * within, sum.distance / total);
}

// What a ray sees after it leaves the jelly: a slightly blurred look at the screen, or the studio where the screen
// cannot say.
fn sceneBeyond(origin: vec3f, direction: vec3f) -> vec3f {
  let reach = min(max(origin.y, 0.0) / max(-direction.y, 1e-3), 0.35);
  let point = origin + direction * reach;
  let uv = screenUv(point);
  let nearest = distance(origin, frame.eye) - 0.1;
  let kind = behindAt(uv).a;
  let isNearFloor = kind == 0.0 && reach < 0.35 && max(abs(uv.x - 0.5), abs(uv.y - 0.5)) < 0.5;
  let seen = textureSampleLevel(behind, bilinear, uv, 0.0);
  // The outlines of props and of other jelly are blended, or their large texels would show as steps.
  let isInFront = kind > 0.0 && kind <= nearest;
  let covered = select(saturate(max(-seen.a, seen.a / nearest)), 0.0, isInFront);
  let share = select(covered, 1.0, isNearFloor || kind * seen.a < 0.0);
  if (share > 0.99) { return seen.rgb; }
  return mix(min(surroundings(origin, direction, 0.1), vec3f(3.5)), seen.rgb, share);
}
