import package::render::shaders::knife_material::{pastKnife, shadeKnife};

struct ToyUniforms {
  knife: mat4x4f,
  isKnifeVisible: f32,
}

fn shadeProp(finish: f32) -> vec4f { return vec4f(shadeKnife(finish), 0.0); }

fn keyPastProps(world: vec3f) -> f32 { return pastKnife(world); }
