import package::render::shaders::bindings::frame;
import package::render::shaders::refraction::backDistance;
import package::render::shaders::wire::WirePoint;

// Edges fade toward the back of the piece, so that the near side of the mesh reads.
@fragment fn main(wire: WirePoint) -> @location(0) vec4f {
  let beforeBack = backDistance(wire.pixel.xy) - distance(wire.world, frame.eye);
  return vec4f(1.3, 1.2, 1.1, mix(0.07, 0.5, smoothstep(0.2, 0.95, beforeBack / (frame.scale * frame.scale))));
}
