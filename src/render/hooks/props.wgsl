// Hooks for a toy's props: the rigid things beside the jelly.
import hooks::irradiance;
import package::render::shaders::prop::PropPoint;

// Whatever else the toy's shaders need to know, filled by name from `Scene.uniforms`.
struct ToyUniforms {
  unused: f32,
}

// A prop's colour, and in alpha how much of the floor shows through it.
fn shadeProp(point: PropPoint) -> vec4f { return vec4f(0.5 * irradiance(normalize(point.normal), 1.0), 0.0); }

// How much of the key light gets past the props to a point on the jelly.
fn keyPastProps(world: vec3f) -> f32 { return 1.0; }
