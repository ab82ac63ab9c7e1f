import package::render::shaders::skin::{SkinPoint, SkinVertex, skinVertex};
import package::render::shaders::spaces::ontoFloorMap;

@vertex fn main(vertex: SkinVertex) -> SkinPoint {
  var point = skinVertex(vertex);
  point.pixel = ontoFloorMap(point.world.xz);
  return point;
}
