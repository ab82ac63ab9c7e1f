import package::render::shaders::skin::{SkinPoint, SkinVertex, skinVertex};
import package::render::shaders::spaces::{alongKey, ontoFloorMap};

@vertex fn main(vertex: SkinVertex) -> SkinPoint {
  var point = skinVertex(vertex);
  point.pixel = ontoFloorMap(alongKey(point.world));
  return point;
}
