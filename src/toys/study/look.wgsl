import package::render::shaders::frame::frame;
import package::render::shaders::knife_material::{pastKnife, shadeKnife};
import package::render::shaders::prop::PropPoint;
import package::specimens::custom::anatomy::customAnatomy;
import package::specimens::melon_slice::anatomy::{sliceAnatomy, sliceRelief};
import package::specimens::whole_melon::anatomy::{melonAnatomy, melonRelief};
import package::specimens::whole_orange::anatomy::{orangeAnatomy, orangeRelief};

// The specimens are numbered in the order of catalogue.ts, and a custom jelly is -1.

// The medium at a rest point (see medium.wgsl), averaged over a length of `blur`.
fn anatomy(rest: vec3f, blur: f32) -> vec4f {
  if (frame.anatomy < 0.0) { return customAnatomy(rest); }
  if (frame.anatomy < 0.5) { return sliceAnatomy(rest); }
  if (frame.anatomy < 1.5) { return melonAnatomy(rest, blur); }
  return orangeAnatomy(rest, blur);
}

// The slope of the surface's fine relief at a rest point, and how much sugar glints there.
fn relief(rest: vec3f) -> vec4f {
  if (frame.anatomy < 0.5) { return vec4f(sliceRelief(rest), 0.0); }
  if (frame.anatomy < 1.5) { return melonRelief(rest); }
  return orangeRelief(rest);
}

fn shadeProp(point: PropPoint) -> vec4f { return vec4f(shadeKnife(point.world, point.local, normalize(point.normal), point.finish), 0.0); }

// How much of the key light gets past the props to a point on the jelly.
fn keyPastProps(world: vec3f) -> f32 { return pastKnife(world); }
