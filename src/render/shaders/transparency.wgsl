// Over a transparent backdrop the page is unknown, and the browser blends with it in sRGB. So each surface is lit as on
// a pale floor and tone-mapped at once, and the grey that it shares with white paper is handed to the page instead.
// The picture then holds premultiplied sRGB, and in alpha how much of the page shows through.
import hooks::{PAGE_THROUGH, PROPS_FADE, lightOnPage, pictureOpacity, toneMap};
import package::render::shaders::bindings::frame;
import package::render::shaders::hit;
import package::render::shaders::math::{brightest, dimmest};

// How far from the element's edge a shadow, and anything else, starts to fade, as shares of its shorter side.
const SHADOW_FADE = 0.16;
const EDGE_FADE = 0.025;
const GAMMA = 2.2;

fn displayed(radiance: vec3f) -> vec3f { return saturate(toneMap(vec4f(radiance, 0.0), vec2f(0.5))); }

fn fadeToEdge(pixel: vec2f, width: f32) -> f32 {
  let inside = min(pixel, frame.resolution - pixel) - 1.0;
  let fades = smoothstep(vec2f(0.0), vec2f(width * min(frame.resolution.x, frame.resolution.y)), inside);
  return fades.x * fades.y;
}

// The most of the page that may show at `hit`. It is what comes through thin or pale jelly, and at the silhouette what
// the surface mirrors, which would otherwise be a fringe of the floor's colour. A highlight hides the page.
fn pageThrough(exitShare: vec3f, inside: vec3f, glazed: vec3f) -> f32 {
  let grazing = smoothstep(0.65, 1.0, 1.0 + dot(hit::view, hit::normal));
  let highlight = smoothstep(0.05, 0.3, dimmest(glazed - inside) - 0.5 * grazing);
  let clearness = saturate(2.2 * dimmest(exitShare) + 0.08 * brightest(exitShare) + 0.4 * grazing);
  return clearness * (1.0 - highlight) * PAGE_THROUGH;
}

// The picture's texel for jelly. `clearness` is the most of the page that may show through it.
fn jellyTexel(radiance: vec3f, clearness: f32) -> vec4f {
  if (frame.isTransparent == 0.0) { return vec4f(radiance, 0.0); }
  let colour = displayed(radiance);
  let through = min(clearness, dimmest(colour));
  return vec4f(colour - through, through);
}

// The same for what `shadeProp` gives.
fn propTexel(shaded: vec4f, pixel: vec2f) -> vec4f {
  if (frame.isTransparent == 0.0) { return shaded; }
  let texel = vec4f(displayed(shaded.rgb) * (1.0 - shaded.a), pow(shaded.a + 1e-6, 1.0 / GAMMA));
  return mix(vec4f(0.0, 0.0, 0.0, 1.0), texel, fadeToEdge(pixel, PROPS_FADE));
}

// The same for a premultiplied sprite. A page cannot be added to, so a glow becomes a veil of its own colour.
fn spriteTexel(sprite: vec4f) -> vec4f {
  if (frame.isTransparent == 0.0) { return sprite; }
  let opacity = max(sprite.a, saturate(brightest(sprite.rgb)));
  return vec4f(displayed(sprite.rgb / max(opacity, 1e-4)), 1.0) * opacity;
}

// Lays a texel of the picture over the shadow on the page, which is seen in a direction. Gives premultiplied sRGB.
fn overPage(texel: vec4f, direction: vec3f, pixel: vec2f) -> vec4f {
  let light = max(lightOnPage(direction), vec3f(1e-4));
  let shadow = pow(light / max(brightest(light), 1.0), vec3f(1.0 / GAMMA));
  // The floor's maps are not quite 1 where nothing casts a shadow, which would show as a faint box.
  let shade = mix(vec3f(1.0), min(shadow * 1.008, vec3f(1.0)), fadeToEdge(pixel, SHADOW_FADE));
  let grey = dimmest(shade);
  let opacity = saturate(1.0 - texel.a * grey);
  // A dim yellow would look olive on a dark page, so a tint is pushed toward its strongest channel.
  let tint = (shade - grey) * sqrt((shade - grey) / (brightest(shade - grey) + 1e-5));
  let colour = min(texel.rgb + texel.a * tint, vec3f(opacity));
  return vec4f(colour, opacity) * (fadeToEdge(pixel, EDGE_FADE) * pictureOpacity());
}
