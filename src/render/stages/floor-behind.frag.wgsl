import package::render::shaders::cover::Cover;
import package::render::shaders::ground::floorSeenAt;

@fragment fn main(at: Cover) -> @location(0) vec4f { return vec4f(floorSeenAt(at.uv).rgb, 0.0); }
