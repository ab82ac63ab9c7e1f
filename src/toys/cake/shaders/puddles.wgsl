// Melted jelly on the plate. The puddles are metaballs, so that those which touch run together.
import package::render::shaders::bindings::{frame, toy};
import package::render::shaders::fresnel::schlick;
import package::render::shaders::lamps::softbox;
import package::render::shaders::medium::albedoOf;
import package::render::shaders::noise::noise;
import package::toys::cake::shaders::lights::{daylight, lantern};
import package::toys::cake::shaders::room::environment;

// A puddle's field reaches this many times its radius, and is at `SHORE` on its edge.
const FIELD_REACH = 1.5;
const SHORE = 0.31;
// The width of its rounded edge, and its depth beyond that.
const MENISCUS = 0.11;
const DEPTH = 0.05;

// Lays the puddles over the plate's colour at a point.
fn underPuddles(plate: vec3f, world: vec3f, view: vec3f) -> vec3f {
  var field = 0.0;
  var slope = vec2f(0.0);
  var absorbed = vec4f(0.0);
  for (var index = 0; index < i32(toy.puddleCount); index++) {
    let puddle = toy.puddles[index * 2];
    let reach = puddle.z * FIELD_REACH + 1e-3;
    let off = (world.xz - puddle.xy) / reach;
    let within = saturate(1.0 - dot(off, off));
    field += within * within;
    slope += off * (4.0 * within / reach);
    absorbed += vec4f(toy.puddles[index * 2 + 1].rgb, 1.0) * pow(within + 1e-3, 8.0);
  }
  if (field < SHORE * 0.3) { return plate; }
  let steepness = length(slope) + 1e-3;
  let inland = (field - SHORE * (1.0 + 0.35 * noise(world * 4.5))) / max(steepness, 0.5);
  let rim = 1.0 - saturate(inland / MENISCUS);
  let ripples = 0.05 * sin(world.zx * 5.0 + 2.0 * sin(world.xz * 3.0));
  let swell = slope / (steepness + 1.0) * (rim * rim * 2.0 + 0.06) + ripples;
  let normal = normalize(vec3f(swell.x, 1.0, swell.y));
  let medium = vec4f(absorbed.rgb / absorbed.a, 1.2);
  // Light crosses it twice, and at a slant.
  let path = 5.0 * DEPTH * sqrt(1.05 - rim * rim);
  let glow = albedoOf(medium) * (daylight() * 0.7 + lantern(world) * 0.8);
  let inside = mix(glow, plate * exp(-medium.rgb * (path * 2.0 + 0.3)), 0.6 * exp(-3.0 * path))
    * (1.0 - 0.6 * rim * rim);
  let mirrored = reflect(view, normal);
  // Without a light low behind the cake, a level pool would mirror nothing and look like paint.
  // The rim turns so fast that a sharp image of it would break into dashes.
  let blur = 0.012 + 0.22 * rim;
  let card = daylight() * 12.0 * softbox(mirrored, normalize(vec3f(view.x, 0.72, view.z)), vec2f(0.3, 0.022), blur);
  let wet = mix(inside, environment(mirrored, 0.08 + blur) + card, schlick(-dot(view, normal), 0.04) * 0.7);
  let pixel = frame.pixelAngle * distance(world, frame.eye) * 1.4;
  return mix(plate * (1.0 - 0.3 * exp(min(inland, 0.0) * 45.0)), wet, smoothstep(-pixel, pixel, inland));
}
