import package::specimens::melon_slice::anatomy::{sliceAnatomy, sliceRelief};

// The medium at a rest point: see medium.wgsl.
fn anatomy(rest: vec3f) -> vec4f { return sliceAnatomy(rest); }

// The slope of the surface's fine relief at a rest point.
fn relief(rest: vec3f) -> vec3f { return sliceRelief(rest); }
