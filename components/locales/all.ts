// Importing this registers every language.
import { de } from './de.ts';
import type { Language } from './languages.ts';
import type { Translation } from './translation.ts';

export const TRANSLATIONS: Readonly<Partial<Record<Language, Translation>>> = { de };
