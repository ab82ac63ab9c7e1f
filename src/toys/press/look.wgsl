import package::render::shaders::frame::frame;
import package::render::shaders::prop::PropPoint;
import package::specimens::fig_half::anatomy::figAnatomy;
import package::specimens::melon_wedge::anatomy::wedgeAnatomy;
import package::specimens::orange_slice::anatomy::orangeSliceAnatomy;
import package::specimens::pineapple_ring::anatomy::pineappleAnatomy;
import package::toys::press::machine::{pastPlaten, shadeMachine};

// The gummies are numbered in the order of catalogue.ts.
fn anatomy(rest: vec3f, blur: f32) -> vec4f {
  if (frame.anatomy < 0.5) { return wedgeAnatomy(rest); }
  if (frame.anatomy < 1.5) { return orangeSliceAnatomy(rest, blur); }
  if (frame.anatomy < 2.5) { return figAnatomy(rest, blur); }
  return pineappleAnatomy(rest, blur);
}

// A slight unevenness, which makes a highlight waver on the moulded faces and the torn ones alike.
fn relief(rest: vec3f) -> vec4f {
  return vec4f(0.022 * sin(rest.zxy * 6.3 + 2.0 * sin(rest * 4.1 + rest.yzx * 2.3)) + 0.007 * sin(rest * 19.0 + 2.0 * sin(rest.zxy * 13.0)), 0.0);
}

fn shadeProp(point: PropPoint) -> vec4f { return shadeMachine(point); }

fn keyPastProps(world: vec3f) -> f32 { return pastPlaten(world); }
