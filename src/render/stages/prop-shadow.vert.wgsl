import package::render::shaders::prop::{PropPoint, PropVertex, placeProp};
import package::render::shaders::spaces::{alongKey, ontoFloorMap};

@vertex fn main(vertex: PropVertex) -> PropPoint {
  var point = placeProp(vertex);
  point.pixel = ontoFloorMap(alongKey(point.world));
  return point;
}
