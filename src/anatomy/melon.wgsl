import package::render::shaders::bindings::media;
import package::render::shaders::noise::noise;

struct MelonMedia {
  flesh: vec4f,
  pith: vec4f,
  underSkin: vec4f,
  paleStripe: vec4f,
  darkStripe: vec4f,
}

// A melon's layers by depth under the skin.
// `stripePhase` turns by 2π from one dark stripe to the next, and `point` feeds the noise that feathers them.
fn melonLayers(depth: f32, stripePhase: f32, point: vec3f) -> vec4f {
  // Three crossed waves are enough to make the flesh uneven, at a fraction of the cost of noise.
  let waves = sin(point * 9.0 + 1.7 * sin(point.yzx * 6.3 + point.zxy * 4.1));
  let uneven = (waves.x + waves.y + waves.z) / 3.0;
  let flesh = media.flesh * vec4f(1.0, 1.0, 1.0, 1.0 + 0.35 * uneven);
  let ripeness = smoothstep(0.14, 0.3, depth + 0.012 * uneven);
  let inner = mix(media.pith, flesh, vec4f(vec3f(ripeness * (0.35 + 0.65 * ripeness)), ripeness));
  if (depth > 0.135) { return inner; }
  let underSkin = mix(media.underSkin, inner, smoothstep(0.04, 0.135, depth));
  if (depth > 0.07) { return underSkin; }
  let feathering = 1.5 * noise(point * 3.1) + 0.8 * noise(point * 9.0) + 0.55 * noise(point * 24.0);
  let dark = smoothstep(-0.3, 0.3, sin(stripePhase + feathering));
  return mix(mix(media.paleStripe, media.darkStripe, dark), underSkin, smoothstep(0.035, 0.07, depth));
}
