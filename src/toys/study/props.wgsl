import package::render::shaders::knife_material::{pastKnife, shadeKnife};
import package::render::shaders::prop::PropPoint;

struct ToyUniforms {
  knife: mat4x4f,
  isKnifeVisible: f32,
}

fn shadeProp(point: PropPoint) -> vec4f { return vec4f(shadeKnife(point), 0.0); }

fn keyPastProps(world: vec3f) -> f32 { return pastKnife(world); }
