import package::render::shaders::skin::{SkinPoint, SkinVertex, skinVertex};

@vertex fn main(vertex: SkinVertex) -> SkinPoint { return skinVertex(vertex); }
