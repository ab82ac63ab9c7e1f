// What the mould presses into the bear's front: eyes, a smile and pads.
import package::anatomy::figure::onMould;

// An oval boss as seen from the front. Gives the slope of its dome, and how much of it covers the point.
fn boss(point: vec2f, centre: vec2f, radii: vec2f) -> vec3f {
  let off = (point - centre) / radii;
  return vec3f(-off, 1.0) * (1.0 - smoothstep(0.86, 1.1, length(off)));
}

// The slope of the markings at a rest point, and how much darker they are than the flesh.
fn markingsAt(rest: vec3f) -> vec4f {
  let point = vec2f(abs(rest.x), rest.y);
  let eye = boss(point, vec2f(0.35, 2.37), vec2f(0.082, 0.098));
  let nose = boss(point, vec2f(0.0, 2.165), vec2f(0.125, 0.085)).z * step(0.7, rest.z);

  // The smile is an arc from under the nose to each cheek, and a short stroke joins it to the nose.
  let fromCurl = point - vec2f(0.09, 2.05);
  let offArc = fromCurl - normalize(vec2f(fromCurl.x, min(fromCurl.y, -0.5 * abs(fromCurl.x) - 1e-4))) * 0.12;
  let offStroke = point - vec2f(0.0, clamp(point.y, 1.97, 2.1));
  let smile = boss(select(offArc, offStroke, length(offStroke) < length(offArc)), vec2f(0.0), vec2f(0.019));

  let pads = (boss(point, vec2f(0.69, 0.31), vec2f(0.175, 0.155))
    + boss(point, vec2f(0.52, 0.55), vec2f(0.058, 0.066))
    + boss(point, vec2f(0.68, 0.61), vec2f(0.062, 0.07))
    + boss(point, vec2f(0.84, 0.55), vec2f(0.058, 0.066))) * step(0.9, rest.z);

  let slope = (0.9 * eye.xy - 0.7 * smile.xy + 0.55 * pads.xy) * vec2f(sign(rest.x), 1.0);
  let darkness = max(max(eye.z, 0.85 * nose), max(0.6 * smile.z, 0.16 * pads.z));
  // They are only on the front, and never on a cut face.
  let shows = step(0.3, rest.z) * onMould(rest);
  return vec4f(slope, 0.0, darkness) * shows;
}

fn reliefAt(rest: vec3f) -> vec4f { return vec4f(markingsAt(rest).xyz, 0.0); }
