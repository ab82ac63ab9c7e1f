import package::render::shaders::bindings::frame;
import package::render::shaders::refraction::backDistance;

// Edges fade toward the back of the piece, so that the near side of the mesh reads.
@fragment fn main(@builtin(position) pixel: vec4f, @location(0) world: vec3f) -> @location(0) vec4f {
  let beforeBack = backDistance(pixel.xy) - distance(world, frame.eye);
  return vec4f(1.3, 1.2, 1.1, mix(0.07, 0.5, smoothstep(0.2, 0.95, beforeBack / (frame.scale * frame.scale))));
}
