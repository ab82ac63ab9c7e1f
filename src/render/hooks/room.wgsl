// Hooks for the room that the jelly is in. By default it is a photographer's studio, with a floor of the page's colour.
import hooks::CARD_BRIGHTNESS;
import package::render::shaders::bindings::frame;
import package::render::shaders::curves::{neutral, toSrgb};
import package::render::shaders::ground::floorLightAt;
import package::render::shaders::lamps::{KEY_COLOUR, softbox};

// The brightness of the card that a level face mirrors. A low view needs less, since it mirrors more.
const CARD_BRIGHTNESS = 2.0;

// The light from a direction above the floor: the lamps, and the dim room round them.
fn environment(direction: vec3f, blur: f32) -> vec3f {
  let room = mix(frame.floorColour * 0.8, vec3f(0.26, 0.255, 0.25), smoothstep(0.0, 0.3 + blur, direction.y));
  return room
    + KEY_COLOUR * 34.0 * softbox(direction, frame.key, vec2f(0.27, 0.17), blur)
    + 19.0 * softbox(direction, normalize(vec3f(0.1, 1.0, 0.3)), vec2f(0.75, 0.08), blur)
    + 9.0 * softbox(direction, normalize(vec3f(-0.95, 0.25, 0.3)), vec2f(0.06, 0.3), blur)
    + 24.0 * softbox(direction, normalize(vec3f(0.8, 0.52, -0.5)), vec2f(0.07, 0.45), blur)
    // A dim card that the top face mirrors from the default view. Its edge slides across as the jelly rocks.
    + hooks::CARD_BRIGHTNESS * softbox(direction, normalize(vec3f(0.13, 0.44, -0.9)), vec2f(0.3, 0.13), blur + 0.02)
    + vec3f(2.6, 2.9, 3.3) * softbox(direction, normalize(vec3f(0.75, 0.45, 0.62)), vec2f(0.26, 0.3), blur);
}

// The light on a matt surface, where 1 is the light on the floor.
fn irradiance(normal: vec3f, keyShare: f32) -> vec3f {
  let wrappedKey = saturate((dot(normal, frame.key) + 0.25) / 1.25);
  let fill = saturate(dot(normal, normalize(vec3f(0.2, 0.35, 0.9))));
  return mix(frame.floorColour * 0.5 + 0.2, vec3f(0.47), normal.y * 0.5 + 0.5)
    + KEY_COLOUR * (0.52 * wrappedKey * keyShare)
    + vec3f(0.29, 0.28, 0.27) * fill;
}

// The floor along a ray, with its shadows. Far away, and above the horizon, it is the page's colour.
fn groundAlong(origin: vec3f, direction: vec3f) -> vec3f {
  let reach = max(origin.y, 0.0) / max(-direction.y, 1e-5);
  return frame.floorColour * floorLightAt(origin.xz + direction.xz * reach);
}

// The floor as the eye sees it in a direction, and how much of it is the page's colour.
fn groundSeen(direction: vec3f) -> vec4f { return vec4f(hooks::groundAlong(frame.eye, direction), 1.0); }

// Takes a texel of the picture to sRGB. The texel's alpha is how much of it is the page's colour.
fn toneMap(texel: vec4f, uv: vec2f) -> vec3f {
  return toSrgb(neutral(max(texel.rgb, vec3f(0.0))) * mix(1.0, frame.floorGain, texel.a));
}

// Over a transparent backdrop: the share of the light that reaches the page, where the floor would be seen.
fn lightOnPage(direction: vec3f) -> vec3f {
  return floorLightAt(frame.eye.xz + direction.xz * (frame.eye.y / max(-direction.y, 1e-5)));
}

// Over a transparent backdrop: the opacity of the whole picture.
fn pictureOpacity() -> f32 { return 1.0; }
