import { BadSourceError } from '../custom/bad-source.ts';

export const MAX_TRIANGLES = 2_000_000;

export function checkTriangles(count: number): void {
  if (count > MAX_TRIANGLES) throw new BadSourceError('sourceTooManyTriangles', { limit: MAX_TRIANGLES });
}

/** The elements' script has a `BadSourceError` class of its own, so a refusal is known by its shape. */
export const isRefusal = (error: unknown): error is BadSourceError =>
  (error as Partial<BadSourceError> | undefined)?.reason === 'bad-source';
