// The temperature between four nodes. A toy whose jelly can be heated has its own copy of this file.
fn warmthAmong(nodes: vec4f, weights: vec4f) -> f32 { return 0.0; }
