// Importing this registers every language.
import { ar } from './ar.ts';
import { de } from './de.ts';
import { es } from './es.ts';
import { fr } from './fr.ts';
import { ja } from './ja.ts';
import type { Language } from './languages.ts';
import { pt } from './pt.ts';
import type { Translation } from './translation.ts';
import { zh } from './zh.ts';

export const TRANSLATIONS: Readonly<Partial<Record<Language, Translation>>> = { de, fr, es, pt, ja, zh, ar };
