// Every resource that any stage may read. The renderer finds each by its name, and a stage gets only those that it
// uses.
import hooks::{Media, ToyUniforms};
import package::cutting::constants::MAX_INCLUSIONS;
import package::render::shaders::uniforms::{Frame, Piece, Prop};

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var<uniform> media: Media;
@group(0) @binding(2) var<uniform> toy: ToyUniforms;
@group(0) @binding(3) var<uniform> piece: Piece;
@group(0) @binding(4) var<uniform> prop: Prop;
// Three vectors for each of the piece's seeds and bubbles: its centre and size, its long axis, and its thin axis.
// Direct3D compiles a long array very slowly unless it has a block to itself.
@group(0) @binding(5) var<uniform> inclusions: array<vec4f, i32(MAX_INCLUSIONS * 3.0)>;

// A row per node of the piece: three texels for its affine frame (see skinning.ts), and one for its temperature.
@group(0) @binding(6) var nodeFrames: texture_2d<f32>;
@group(0) @binding(7) var nodeWarmth: texture_2d<f32>;
// A row of three texels per sprite: see sprites.ts.
@group(0) @binding(8) var sprites: texture_2d<f32>;
// The jelly's own picture, if its definition has one.
@group(0) @binding(9) var artwork: texture_2d<f32>;

// What stands over the floor, toward the key light and straight up: its colour, and in alpha its nearness, or 0.
@group(0) @binding(10) var keyShadow: texture_2d<f32>;
@group(0) @binding(11) var heightMap: texture_2d<f32>;
// The share of the light that reaches the floor, before and after it is blurred.
@group(0) @binding(12) var grainyFloorLight: texture_2d<f32>;
@group(0) @binding(13) var floorLight: texture_2d<f32>;
// The distance from the eye to the jelly's nearest back face, as a whole part and a fraction.
@group(0) @binding(14) var backFaces: texture_2d<f32>;
// The scene without the front jelly. Alpha is a prop's distance, or 0 for the floor, or -1 for other jelly.
@group(0) @binding(15) var behind: texture_2d<f32>;
// The HDR picture. Alpha is how much of the floor shows through it.
@group(0) @binding(16) var picture: texture_2d<f32>;
// The picture of the pieces that have just been replaced, while it dissolves into the new one.
@group(0) @binding(17) var earlier: texture_2d<f32>;
@group(0) @binding(18) var bilinear: sampler;
