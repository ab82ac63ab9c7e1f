import type { JellyErrorReason } from '../base/events.ts';
import type { Placeholders } from '../base/messages.ts';

/** Says why a jelly cannot be shown. Its `message` is the browser's own detail, if the browser gave any. */
export class UnavailableError extends Error {
  /** The key of the message that explains it. Without one, the usual message for the `reason` is shown. */
  readonly key?: string;
  /** The values for that message's placeholders. */
  readonly values?: Placeholders;

  constructor(
    readonly reason: JellyErrorReason,
    detail: string = '',
  ) {
    super(detail);
  }
}

/** An error may come from another copy of this script, so it is known by its shape. Any other is `internal`. */
export function asUnavailable(error: unknown): UnavailableError {
  const known = error as Partial<UnavailableError> | null | undefined;
  if (known?.name === 'ShaderError') return new UnavailableError('shader', known.message);
  return known?.reason
    ? (known as UnavailableError)
    : new UnavailableError('internal', known?.message ?? String(error));
}
