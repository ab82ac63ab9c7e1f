import package::render::shaders::frame::frame;
import package::render::shaders::skin::nodeFrame;

struct Wire {
  @builtin(position) pixel: vec4f,
  @location(0) world: vec3f,
}

@group(0) @binding(4) var backFaces: texture_2d<f32>;

@vertex fn wireVertex(@location(0) rest: vec3f, @location(1) node: f32) -> Wire {
  let world = vec4f(rest * 0.5, 1.0) * nodeFrame(node);
  return Wire(frame.viewProjection * vec4f(world, 1.0), world);
}

// Edges fade toward the back of the piece, so that the near side of the mesh reads.
@fragment fn wireFragment(wire: Wire) -> @location(0) vec4f {
  let back = textureLoad(backFaces, vec2i(wire.pixel.xy), 0);
  let beforeBack = back.r + back.g - distance(wire.world, frame.eye);
  return vec4f(1.3, 1.2, 1.1, mix(0.07, 0.5, smoothstep(0.2, 0.95, beforeBack / (frame.scale * frame.scale))));
}
