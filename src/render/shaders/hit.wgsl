// The point of jelly or of a prop that this pixel shows. These are not in a struct, because some Adreno drivers keep
// every struct member at 16 bits, which speckles highlights. For that reason no sharp stage takes a struct as input.
var<private> world: vec3f;
// The point in the thing's own frame, before it was moved or bent.
var<private> rest: vec3f;
var<private> normal: vec3f;
// The direction from the eye.
var<private> view: vec3f;
