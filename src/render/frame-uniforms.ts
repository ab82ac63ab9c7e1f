import { mat4, type Vec3, vec3 } from 'wgpu-matrix';
import { type Backdrop, floorToneFor } from './backdrop.ts';
import { Uniforms } from './gpu/uniforms.ts';
import type { Quality } from './quality.ts';
import { type Scene, UNTRANSFORMED } from './scene.ts';

type Field =
  | 'viewProjection'
  | 'inverseViewProjection'
  | 'eye'
  | 'pixelAngle'
  | 'key'
  | 'floorColour'
  | 'floorGain'
  | 'floorRegion'
  | 'shadowTaps'
  | 'seedColour'
  | 'marchSteps'
  | 'resolution'
  | 'bounces'
  | 'allParticles'
  | 'scale'
  | 'restOffset'
  | 'restScale'
  | 'artworkScale'
  | 'screenFlip'
  | 'previewOpacity'
  | 'isTransparent'
  | 'dissolve';

/** The direction toward the studio's key light: behind, left and above. */
const KEY: Vec3 = vec3.normalize(vec3.create(-0.42, 0.74, -0.56));
/** The floor maps reach this far beyond what casts a shadow. */
const FLOOR_MARGIN = 1.3;
/** Nothing higher than this widens the floor maps: its shadow has faded by then. */
const TALLEST_CASTER = 2.2;
/** How far a skin may stray in a shadow, or behind other jelly, at any quality. */
const BLURRED_ERROR_PIXELS = 8.8;
/** A few pieces are seen large and have few edges, so they may stray only this far. A crowd has the quality's limit. */
const FINEST_ERROR_PIXELS = 1.1;
const CROWD = 14;

/** Fills `struct Frame` of shaders/uniforms.wgsl. */
export class FrameUniforms extends Uniforms<Field> {
  /** How far a coarser skin may stray from the true one, per unit of its distance from the eye: sharp, blurred. */
  readonly skinTolerance = new Float32Array(2);
  private skinErrorPixels = 1;

  setBackdrop({ colour, isTransparent }: Backdrop): void {
    const { floor, gain } = floorToneFor(colour);
    this.fields.isTransparent[0] = Number(isTransparent);
    this.fields.floorColour.set(floor);
    this.fields.floorGain[0] = gain;
  }

  setPicture(width: number, height: number, quality: Quality): void {
    const { fields } = this;
    fields.resolution.set([width, height]);
    this.skinErrorPixels = quality.skinErrorPixels;
    fields.shadowTaps[0] = quality.shadowTaps;
    fields.marchSteps[0] = quality.marchSteps;
    fields.bounces[0] = quality.bounces;
    fields.allParticles[0] = quality.allParticles ? 1 : 0;
  }

  setScene(scene: Scene): void {
    const { fields } = this;
    const { camera, palette, artwork, restTransform = UNTRANSFORMED } = scene;
    fields.viewProjection.set(camera.viewProjection);
    mat4.inverse(camera.viewProjection, fields.inverseViewProjection);
    fields.eye.set(camera.eye);
    fields.pixelAngle[0] = camera.viewport.height / fields.resolution[1] / camera.focal;
    const errorPixels = this.skinErrorPixels * Math.min(scene.pieces.length / CROWD, 1);
    this.skinTolerance[0] = fields.pixelAngle[0] * Math.max(errorPixels, FINEST_ERROR_PIXELS);
    this.skinTolerance[1] = fields.pixelAngle[0] * BLURRED_ERROR_PIXELS;
    fields.scale[0] = scene.scale;
    fields.dissolve[0] = scene.dissolve?.share ?? 0;
    fields.restScale[0] = restTransform.scale;
    fields.restOffset.set(restTransform.offset);
    fields.key.set(scene.key ?? KEY);
    if (artwork) fields.artworkScale.set(artwork.scale);
    fields.seedColour.set(palette.seed);
    this.fitFloorRegion(scene);
  }

  /** The square of floor, as centre and half-side, that holds the pieces, the props and their shadows. */
  private fitFloorRegion({ bounds: { min, max }, props, scale }: Scene): void {
    const { floorRegion: region, key } = this.fields;
    region[2] = 0;
    for (let axis = 0; axis < 3; axis += 2) {
      const throwPerHeight = -key[axis] / key[1],
        thrown = Math.min(max[1], TALLEST_CASTER * scale) * throwPerHeight;
      let low = min[axis] + Math.min(thrown, 0);
      let high = max[axis] + Math.max(thrown, 0);
      for (let index = 0; index < props.length; index++) {
        const { matrix, middle, reach, visible } = props[index];
        if (!visible || reach === 0) continue;
        const height = Math.min(matrix[13] + middle[1] * scale, TALLEST_CASTER * scale);
        const shadow =
          matrix[12 + axis] + matrix[axis] * middle[0] + matrix[8 + axis] * middle[2] + height * throwPerHeight;
        low = Math.min(low, shadow - reach * scale);
        high = Math.max(high, shadow + reach * scale);
      }
      region[axis / 2] = (low + high) / 2;
      region[2] = Math.max(region[2], (high - low) / 2 + FLOOR_MARGIN * scale);
    }
  }
}
