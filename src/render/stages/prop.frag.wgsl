import package::render::shaders::prop::shadePropAt;
import package::render::shaders::transparency::propTexel;

// An edge far brighter than white would stay jagged after multisampling.
@fragment fn main(
  @builtin(position) pixel: vec4f,
  @location(0) world: vec3f, @location(1) local: vec3f, @location(2) normal: vec3f, @location(3) finish: f32,
) -> @location(0) vec4f {
  return propTexel(min(shadePropAt(world, local, normal, finish), vec4f(1.4)), pixel.xy);
}
