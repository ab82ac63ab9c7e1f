import type { STUDY_SECTIONS } from './strings.ts';

export type StudySections = typeof STUDY_SECTIONS;

/** Puts together the strings of each variant, in any language. `specimen` serves a variant that has none of its own. */
export function studyTables(sections: StudySections): Record<string, Partial<StudySections['slice']> | undefined> {
  const { slice, anyJelly } = sections;
  const fruit = { ...slice, ...sections.wholeFruit };
  const unnamed = { heading: undefined, caption: undefined, alt: undefined };
  return {
    'melon-slice': slice,
    'whole-melon': { ...fruit, ...sections.melon },
    'whole-orange': { ...fruit, ...sections.orange },
    'gummy-bear': { ...fruit, ...anyJelly, ...sections.bear },
    custom: { ...slice, ...anyJelly, ...sections.custom },
    specimen: { ...fruit, ...anyJelly, ...unnamed, kicker: slice.kicker.split(' / ')[0] },
  };
}
