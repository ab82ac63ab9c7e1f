import package::render::shaders::bindings::frame;

// `normalize`, but safe for a vector of no length.
fn unit(vector: vec3f) -> vec3f { return vector * inverseSqrt(max(dot(vector, vector), 1e-16)); }

fn brightest(colour: vec3f) -> f32 { return max(colour.r, max(colour.g, colour.b)); }

fn dimmest(colour: vec3f) -> f32 { return min(colour.r, min(colour.g, colour.b)); }

// A loop's count that the compiler cannot see, so that it compiles the body once and not that many times.
fn rolled(count: i32) -> i32 { return count + i32(frame.zero); }
