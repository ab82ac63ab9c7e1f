import package::render::shaders::cover::{Cover, coverCorner};

@vertex fn main(@builtin(vertex_index) index: u32) -> Cover { return coverCorner(index, 1.0); }
