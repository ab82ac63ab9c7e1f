import package::render::shaders::prop::{PropPoint, PropVertex, placeProp};

@vertex fn main(vertex: PropVertex) -> PropPoint { return placeProp(vertex); }
