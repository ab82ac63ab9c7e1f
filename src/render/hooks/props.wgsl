// Hooks for a toy's props: the rigid things beside the jelly.
import hooks::irradiance;
import package::render::shaders::hit;

// Whatever else the toy's shaders need to know, filled by name from `Scene.uniforms`.
struct ToyUniforms {
  unused: f32,
}

// Over a transparent backdrop: how far from the element's edge props start to fade, as a share of its shorter side.
const PROPS_FADE = 0.06;
// A multiplier on how much of such a backdrop shows through the jelly. Jelly that stands on a prop shows that instead.
const PAGE_THROUGH = 1.0;

// A prop's colour at `hit`, and in alpha how much of the floor shows through it.
fn shadeProp(finish: f32) -> vec4f { return vec4f(0.5 * irradiance(hit::normal, 1.0), 0.0); }

// How much of the key light gets past the props to a point on the jelly.
fn keyPastProps(world: vec3f) -> f32 { return 1.0; }
