/** The strongest poke or nudge that the jelly survives. */
export const MAX_STRENGTH = 3;

/** Throws for the first argument that is not a finite number, naming it. */
export function requireFinite(method: string, values: Readonly<Record<string, unknown>>): void {
  for (const [name, value] of Object.entries(values)) {
    if (Number.isFinite(value)) continue;
    const shown = typeof value === 'string' ? `the text "${value}"` : String(value);
    throw new TypeError(`${method}(): ${name} must be a finite number, but it is ${shown}.`);
  }
}

export function requireBetween(method: string, name: string, value: number, low: number, high: number): void {
  requireFinite(method, { [name]: value });
  if (value < low || value > high)
    throw new RangeError(`${method}(): ${name} must be from ${low} to ${high}, but it is ${value}.`);
}

/** Throws for a bare value where an object of options belongs, since it would otherwise be ignored. */
export function requireOptions(method: string, options: unknown, example: string): void {
  if (typeof options !== 'object')
    throw new TypeError(`${method}(): it takes an object, such as ${example}, but was given a ${typeof options}.`);
}
