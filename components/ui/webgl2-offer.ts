/**
 * The elements whose card offers to start on WebGL2 when WebGPU cannot be had. Only the standalone pages add to it,
 * and only where WebGL2 works.
 */
export const OFFERS_WEBGL2 = new WeakSet<object>();
