import type { ReactiveElement } from 'lit';

interface Watcher {
  /** The settings that trigger the handler, or null for all of them. */
  readonly names: readonly string[] | null;
  readonly handler: () => void;
}

type HandlerDecorator<Host> = (prototype: Host, method: string, descriptor: PropertyDescriptor) => void;

const watchers = new WeakMap<ReactiveElement, readonly Watcher[]>();

function decoratorFor(names: Watcher['names']): HandlerDecorator<ReactiveElement> {
  return (prototype, _method, { value }): void => {
    (prototype.constructor as typeof ReactiveElement).addInitializer((element): void => {
      watchers.set(element, [
        ...(watchers.get(element) ?? []),
        { names, handler: (value as () => void).bind(element) },
      ]);
    });
  };
}

/**
 * Calls a method when one of the named settings changes, after the element's first render. It is called inside the
 * setter, not in the next update, so that the script's next line already sees the result.
 */
export const watch = <Name extends string>(
  ...names: Name[]
): HandlerDecorator<ReactiveElement & Record<Name, unknown>> => decoratorFor(names);

/** Calls a method when any setting changes, after the methods that watch that setting by name. */
export const watchAll = (): HandlerDecorator<ReactiveElement> => decoratorFor(null);

export function runWatchers(element: ReactiveElement, changed: string): void {
  if (!element.hasUpdated) return;
  const all = watchers.get(element) ?? [];
  for (const { names, handler } of all) if (names?.includes(changed)) handler();
  for (const { names, handler } of all) if (names === null) handler();
}
