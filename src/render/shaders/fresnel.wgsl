fn schlick(cosine: f32, reflectance: f32) -> f32 {
  let grazing = 1.0 - saturate(cosine);
  let squared = grazing * grazing;
  return reflectance + (1.0 - reflectance) * squared * squared * grazing;
}

// A ray meets a wall from inside. Gives the direction that it leaves in, and the share of it that does.
// The share `leak` still leaves past the critical angle.
fn leaveThrough(normal: vec3f, direction: vec3f, index: f32, reflectance: f32, leak: f32) -> vec4f {
  let facing = saturate(dot(direction, normal));
  let leaving = 1.0 - index * index * (1.0 - facing * facing);
  let cosine = sqrt(max(leaving, 0.0));
  let share = mix(leak, 1.0 - schlick(cosine, reflectance), smoothstep(-0.06, 0.22, leaving));
  return vec4f((direction - normal * facing) * index + normal * max(cosine, 0.35), share);
}
