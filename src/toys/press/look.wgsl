// The view is low, so a level face mirrors much of the card.
const CARD_BRIGHTNESS = 0.2;

// A slight unevenness, which makes a highlight waver on the moulded faces and the torn ones alike.
fn reliefAt(rest: vec3f) -> vec4f {
  let broad = sin(rest.zxy * 6.3 + 2.0 * sin(rest * 4.1 + rest.yzx * 2.3));
  return vec4f(0.022 * broad + 0.007 * sin(rest * 19.0 + 2.0 * sin(rest.zxy * 13.0)), 0.0);
}
