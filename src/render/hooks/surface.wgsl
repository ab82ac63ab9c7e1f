// Hooks for the jelly's surface.
import hooks::reliefAt;
import package::render::shaders::hit;
import package::render::shaders::studio::studioReflection;
import package::render::shaders::surface::{SkinDetail, Surface};

// The temperature at a vertex, from its four nodes.
fn warmthAmong(nodes: vec4f, weights: vec4f) -> f32 { return 0.0; }

fn skinDetailAt(meshNormal: vec3f, warmth: f32) -> SkinDetail {
  let relief = reliefAt(hit::rest);
  return SkinDetail(meshNormal, relief.xyz, 0.012, relief.w, 0.0);
}

// The light that the surface mirrors from a direction, before the Fresnel factor.
fn reflectionOf(surface: Surface, direction: vec3f, blur: f32) -> vec3f {
  return studioReflection(surface, direction, blur);
}
