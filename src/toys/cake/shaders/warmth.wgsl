@group(0) @binding(9) var nodeWarmth: texture_2d<f32>;

fn warmthOf(node: f32) -> f32 { return textureLoad(nodeWarmth, vec2i(0, i32(node)), 0).r; }

// The hull's faces have three nodes.
fn warmthAmong(nodes: vec4f, weights: vec4f) -> f32 { return dot(vec3f(warmthOf(nodes.x), warmthOf(nodes.y), warmthOf(nodes.z)), weights.xyz); }
