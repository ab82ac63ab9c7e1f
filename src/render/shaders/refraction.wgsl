import package::render::shaders::frame::{frame, bilinear, screenUv};
import package::render::shaders::studio::surroundings;
import package::render::shaders::surface::Surface;
import package::render::shaders::traced::Buried;

@group(0) @binding(4) var backFaces: texture_2d<f32>;
// The scene without the front jelly. Alpha is a prop's distance, or 0 for the floor, or -1 for other jelly.
@group(0) @binding(6) var behind: texture_2d<f32>;

// A blade this close behind a cut face is wetted by it, and shows as if it were inside.
const WETTED = 0.22;

fn backDistance(pixel: vec2f) -> f32 {
  let back = textureLoad(backFaces, vec2i(pixel), 0);
  return back.r + back.g;
}

fn behindAt(uv: vec2f) -> vec4f { return textureLoad(behind, vec2i(clamp(uv, vec2f(0.0), vec2f(0.9999)) * vec2f(textureDimensions(behind))), 0); }

// Filtered by hand: each texel has its own depth in the jelly, capped by the thickness, so that nothing in front or far behind leaves a halo.
fn buriedProp(surface: Surface, pixel: vec2f, thickness: f32) -> Buried {
  let straight = behindAt(pixel / frame.resolution).a;
  if (straight <= 0.0) { return Buried(); }
  let size = vec2f(textureDimensions(behind));
  let place = screenUv(surface.world + mix(surface.view, surface.refracted, 0.6) * clamp(straight - surface.away, 0.0, thickness)) * size - 0.5;
  var sum = Buried();
  for (var tap = 0; tap < 4; tap++) {
    let texel = floor(place) + vec2f(f32(tap & 1), f32(tap >> 1u));
    let seen = behindAt((texel + 0.5) / size);
    let near = 1.0 - abs(texel - place);
    let path = seen.a - surface.away;
    let weight = near.x * near.y * smoothstep(-0.06, -0.02, path) * (1.0 - smoothstep(thickness + WETTED * 0.4, thickness + WETTED, path));
    sum = Buried(sum.colour + seen.rgb * weight, sum.coverage + weight, sum.distance + clamp(path, 0.0, thickness) * weight);
  }
  let total = max(sum.coverage, 1e-4);
  // The texels are large, so the prop's outline is smoothed.
  let within = saturate(textureSampleLevel(behind, bilinear, pixel / frame.resolution, 0.0).a / straight * 3.0 - 2.0);
  return Buried(sum.colour / total, 0.85 * sum.coverage * within, sum.distance / total);
}

// What a ray sees after it leaves the jelly: a slightly blurred look at the screen, or the studio where the screen cannot say.
fn sceneBeyond(origin: vec3f, direction: vec3f) -> vec3f {
  let reach = min(max(origin.y, 0.0) / max(-direction.y, 1e-3), 0.35);
  let point = origin + direction * reach;
  let uv = screenUv(point);
  let nearest = distance(origin, frame.eye) - 0.1;
  let kind = behindAt(uv).a;
  let isBehind = kind < 0.0 || kind > nearest || (kind == 0.0 && reach < 0.35 && max(abs(uv.x - 0.5), abs(uv.y - 0.5)) < 0.5);
  if (isBehind) { return textureSampleLevel(behind, bilinear, uv, 0.0).rgb; }
  return min(surroundings(origin, direction, 0.1), vec3f(3.5));
}
