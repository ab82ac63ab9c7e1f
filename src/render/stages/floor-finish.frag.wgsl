import hooks::finishFloor;

// The light fades to 1 at the map's edge, which then stands for all the floor beyond.
@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  let fromMiddle = abs(uv - 0.5);
  return vec4f(mix(finishFloor(uv), vec3f(1.0), smoothstep(0.4, 0.49, max(fromMiddle.x, fromMiddle.y))), 1.0);
}
