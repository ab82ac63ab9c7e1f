import hooks::shadeProp;
import package::render::shaders::prop::PropPoint;

// An edge far brighter than white would stay jagged after multisampling.
@fragment fn main(point: PropPoint) -> @location(0) vec4f { return min(shadeProp(point), vec4f(1.4)); }
