import package::render::shaders::ground::floorSeenAt;

@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f { return vec4f(floorSeenAt(uv).rgb, 0.0); }
