// Reads the texture that sculpture-texture.ts writes. Besides its flat faces, a sculpture has its own shape for a wall.
import package::anatomy::constants::{ATLAS_WIDTH, DEEPEST};
import package::render::shaders::bindings::{artwork, bilinear, frame, media};
import package::render::shaders::math::{rolled, unit};
import package::render::shaders::planes::{distanceToPlane, leanOf, leanOfPlanes};
import package::render::shaders::rays::Exit;

// `origin` is the first sample's place and the samples per unit. `counts` ends with the grid's first row of texels.
fn sampleGrid(rest: vec3f, origin: vec4f, counts: vec4f) -> vec4f {
  let place = clamp((rest - origin.xyz) * origin.w, vec3f(0.0), counts.xyz - 1.001);
  let perRow = floor((ATLAS_WIDTH + 0.5) / counts.x);
  let slices = floor(place.z) + vec2f(0.0, 1.0);
  let rows = floor((slices + 0.5) / perRow);
  let u = ((slices - rows * perRow) * counts.x + place.x + 0.5) * frame.artworkScale.x;
  let v = (rows * counts.y + counts.w + place.y + 0.5) * frame.artworkScale.y;
  let near = textureSampleLevel(artwork, bilinear, vec2f(u.x, v.x), 0.0);
  return mix(near, textureSampleLevel(artwork, bilinear, vec2f(u.y, v.y), 0.0), fract(place.z));
}

// The uncut shape's normal, and the signed distance to it.
fn shapeAt(rest: vec3f) -> vec4f {
  let stored = sampleGrid(rest, media.shapeOrigin, media.shapeCounts);
  return stored * vec4f(2.0, 2.0, 2.0, 1.0) - vec4f(1.0, 1.0, 1.0, DEEPEST);
}

// The strides grow, so that a few cross the whole body. The last is cut short where the distance changed sign.
fn exitOfShape(origin: vec3f, direction: vec3f) -> Exit {
  let nearest = distanceToPlane(origin, direction);
  var travelled = 0.0;
  var depth = 0.03;
  for (var tap = 0; tap < rolled(8) && travelled < nearest; tap++) {
    let stride = depth + 0.1 + 0.02 * f32(tap);
    let beyond = shapeAt(origin + direction * (travelled + stride)).w;
    if (beyond > 0.0) {
      travelled += stride * depth / (depth + beyond);
      break;
    }
    travelled += stride;
    depth = max(-beyond, 1e-3);
  }
  return Exit(min(nearest, travelled), vec3f(0.0));
}

fn normalOfShape(point: vec3f, direction: vec3f) -> vec3f {
  let shape = shapeAt(point);
  // The wall is taken to be a little uneven, or nothing would be seen to bend through a flat one.
  let waves = 0.28 * sin(point.yzx * 3.3 + 1.5 * sin(point.zxy * 2.1));
  return unit(unit(leanOfPlanes(point, direction) + leanOf(shape.xyz, shape.w, direction)) + waves);
}
