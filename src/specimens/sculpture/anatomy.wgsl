import package::anatomy::figure::{figureMedium, onMould};
import package::anatomy::sculpture::{exitOfShape, normalOfShape, sampleGrid};
import package::render::shaders::bindings::media;
import package::render::shaders::hit;
import package::render::shaders::rays::Exit;
import package::render::shaders::surface::Surface;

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

const SEED_RUNS = 0.0;
const FIRST_STEP = 2.5;
const STAIN = 0.42;
// A model is known by its form, which clear jelly would hide.
const HAZE = 0.6;

fn fleshAt(rest: vec3f) -> vec3f {
  return mix(media.flesh.rgb, sampleGrid(rest, media.bodyOrigin, media.bodyCounts).rgb, media.flesh.a);
}

fn mediumAt(rest: vec3f, blur: f32) -> vec4f { return figureMedium(fleshAt(rest), HAZE); }

var<private> entry: vec4f;

// The medium where the view ray enters: of the model's markings on its own surface, and of its flesh on a cut face.
fn entryMedium() -> vec4f {
  if (entry.a == 0.0) {
    let coat = sampleGrid(hit::rest, media.coatOrigin, media.coatCounts).rgb;
    entry = figureMedium(mix(fleshAt(hit::rest), coat, media.flesh.a * onMould(hit::rest)), HAZE);
  }
  return entry;
}

// A ray keeps the colour that it entered by. Markings stay crisp, and no two colours mix into mud.
fn mediumAlong(surface: Surface, middle: vec3f, direction: vec3f, stride: f32) -> vec4f { return entryMedium(); }

fn exitAlong(origin: vec3f, direction: vec3f) -> Exit { return exitOfShape(origin, direction); }

fn wallNormal(point: vec3f, direction: vec3f, exit: Exit) -> vec3f { return normalOfShape(point, direction); }
