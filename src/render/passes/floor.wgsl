import package::render::shaders::cover::{Cover, cover};
import package::render::shaders::frame::frame;
import package::render::shaders::ground::groundAlong;

fn floorSeenAt(uv: vec2f) -> vec3f {
  let ahead = frame.inverseViewProjection * vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.9, 1.0);
  return groundAlong(frame.eye, ahead.xyz / ahead.w - frame.eye);
}

@vertex fn coverVertex(@builtin(vertex_index) index: u32) -> Cover { return cover(index); }

@fragment fn floorFragment(at: Cover) -> @location(0) vec4f { return vec4f(floorSeenAt(at.uv), 1.0); }

@fragment fn floorBehindFragment(at: Cover) -> @location(0) vec4f { return vec4f(floorSeenAt(at.uv), 0.0); }
