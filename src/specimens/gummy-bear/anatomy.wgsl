import package::anatomy::figure::figureMedium;
import package::anatomy::sculpture::{exitOfShape, normalOfShape};
import package::render::shaders::bindings::media;
import package::render::shaders::rays::Exit;

struct Media {
  // Unlike the fruits' flesh, this is a colour in sRGB.
  flesh: vec4f,
  // Where the texture holds the distances: see `sampleGrid`.
  shapeOrigin: vec4f,
  shapeCounts: vec4f,
}

const SEED_RUNS = 0.0;
const FIRST_STEP = 2.5;
const STAIN = 0.3;

fn mediumAt(rest: vec3f, blur: f32) -> vec4f { return figureMedium(media.flesh.rgb, 0.28); }

fn exitAlong(origin: vec3f, direction: vec3f) -> Exit { return exitOfShape(origin, direction); }

fn wallNormal(point: vec3f, direction: vec3f, exit: Exit) -> vec3f { return normalOfShape(point, direction); }
