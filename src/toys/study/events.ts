import type { ToyEvents } from '../events.ts';
import type { KnifeEvents } from '../knife/events.ts';

export interface StudyEvents extends ToyEvents, KnifeEvents {}
