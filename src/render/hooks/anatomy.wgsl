// Hooks for what a jelly is made of. docs/specimens.md says how to replace a hook.
import package::render::shaders::bindings::media;

// The jelly's media (see medium.wgsl), filled by name from the chosen variety. The default hooks read `flesh`.
struct Media {
  flesh: vec4f,
}

// The medium at a rest point, averaged over a length of `blur`.
fn mediumAt(rest: vec3f, blur: f32) -> vec4f { return media.flesh; }

// The slope of the surface's fine relief at a rest point, and how much sugar glints there.
// By default it is a mould's slight unevenness, which makes a long highlight waver.
fn reliefAt(rest: vec3f) -> vec4f {
  let broad = sin(rest.zxy * 4.3 + 2.0 * sin(rest.xyz * 2.9 + rest.yzx * 1.7));
  return vec4f(0.016 * broad + 0.004 * sin(rest.xyz * 13.0 + 2.0 * sin(rest.zxy * 9.0)), 0.0);
}

const REFRACTIVE_INDEX = 1.42;
// The share of light that the surface mirrors, face on. It is a little above the true 0.03, as if the sweet were wet.
const REFLECTANCE = 0.042;
// The share of light that still leaves past the critical angle, because a real sweet is never quite smooth.
const LEAK = 0.28;
// Light that comes in from outside is coloured as if by this much more jelly, which keeps small pieces juicy.
const STAIN = 0.23;
// The same for the light from a seed or a buried prop.
const OBSTACLE_STAIN = 0.0;
// Much scattered light carries on forward, so a direct ray is dimmed by only this share of the scattering.
const SCATTER_SHARE = 0.85;
// The length of a ray's first step, times the square of the number of steps. A jelly with no thin skin can go further.
const FIRST_STEP = 0.9;
// The share by which each later step grows, times the number of steps.
const STEP_GROWTH = 6.0;
// How many of a ray's runs between walls look for seeds. The second shows them mirrored in a wall.
const SEED_RUNS = 2.0;
// Less than this share of the light is not worth following.
const SPENT = 0.045;
