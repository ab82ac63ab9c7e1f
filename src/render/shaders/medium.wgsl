// A medium is a vec4f: absorption in red, green and blue, then grey scattering, all per unit length.

// The colour of a deep body of the medium after many bounces (Kubelka–Munk), darkened by the light
// that its surface turns back inside (Saunderson).
fn albedoOf(medium: vec4f) -> vec3f {
  let root = sqrt(medium.rgb / (medium.rgb + medium.a + 1e-5));
  let albedo = (1.0 - root) / (1.0 + root);
  return 0.45 * albedo / (1.0 - 0.55 * albedo);
}

// 0 for clear flesh, 1 for pith and skin, which are lit like a surface.
fn opacityOf(medium: vec4f) -> f32 { return smoothstep(1.4, 6.0, medium.a); }

// How far a point is under the surface of an ellipsoid on the origin, by the first-order distance that ellipsoid.ts
// uses.
fn depthInEllipsoid(point: vec3f, radii: vec3f) -> f32 {
  let scaled = length(point / radii) + 1e-5;
  return scaled * (1.0 - scaled) / (length(point / (radii * radii)) + 1e-5);
}

// The smooth minimum that matches the smooth maximum of clipped-field.ts.
fn roundedMin(a: f32, b: f32, softness: f32) -> f32 {
  let overlap = max(softness - abs(a - b), 0.0) / softness;
  return min(a, b) - overlap * overlap * softness * 0.25;
}
