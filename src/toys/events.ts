/** The events that every toy emits: each name maps to its detail. A toy's own list extends this. */
export interface ToyEvents {
  grab: { piece: number };
  release: { piece: number };
  reset: null;
  settle: null;
}

/** Any one event of a list, as its name and its detail. */
export type EventOf<Events> = { [Name in keyof Events]: [name: Name, detail: Events[Name]] }[keyof Events];

export type Emit<Events> = (...event: EventOf<Events>) => void;
