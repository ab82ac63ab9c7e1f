import package::anatomy::dye::dyed;
import package::anatomy::sculpture::{exitOfShape, normalOfShape, sampleGrid};
import package::render::shaders::bindings::media;
import package::render::shaders::rays::Exit;

struct Media {
  // Unlike other jellies' flesh, this is a colour in sRGB. Its alpha is 1 if the model's own colours show instead.
  flesh: vec4f,
  // Where the texture holds the distances, the surface's colours and the flesh's: see `sampleGrid`.
  shapeOrigin: vec4f,
  shapeCounts: vec4f,
  coatOrigin: vec4f,
  coatCounts: vec4f,
  bodyOrigin: vec4f,
  bodyCounts: vec4f,
}

const HAS_SEEDS = false;
const FIRST_STEP = 2.5;

fn mediumAt(rest: vec3f, blur: f32) -> vec4f {
  var colour = media.flesh.rgb;
  if (media.flesh.a > 0.0) { colour = sampleGrid(rest, media.bodyOrigin, media.bodyCounts).rgb; }
  // A model is several times as thick as a letter, so its dye is weaker.
  return dyed(colour, 0.9) * vec4f(0.6, 0.6, 0.6, 0.8);
}

fn exitAlong(origin: vec3f, direction: vec3f) -> Exit { return exitOfShape(origin, direction); }

fn wallNormal(point: vec3f, direction: vec3f, exit: Exit) -> vec3f { return normalOfShape(point, direction); }
