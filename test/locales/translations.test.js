import { COMMON_MESSAGES } from '../../components/base/messages.ts';
import { CAKE_MESSAGES } from '../../components/cake/strings.ts';
import { TRANSLATIONS } from '../../components/locales/all.ts';
import { directionOf, LANGUAGES, matchLanguage } from '../../components/locales/languages.ts';
import { tablesOf } from '../../components/locales/translation.ts';
import { PRESS_MESSAGES } from '../../components/press/strings.ts';
import { messagesOf, STUDY_SECTIONS } from '../../components/study/strings.ts';

const VARIANTS = ['melon-slice', 'whole-melon', 'whole-orange', 'gummy-bear', 'custom'];
const ENGLISH = {
  ...Object.fromEntries(VARIANTS.map((variant) => [variant, messagesOf(variant)])),
  press: PRESS_MESSAGES,
  cake: CAKE_MESSAGES,
};
const COUNTED = /^(alt|altAge|caption|torchHint|blowHint|blowUnlitHint|allLit|announceCut)(One|Two|Few|Many)$/;

/** A language may or may not need a capital on the number's word. */
const placeholdersOf = (text) => (text.replace('{Count}', '{count}').match(/\{[^}]*\}?|\}/g) ?? []).toSorted();

/** Lists how a table differs from the English in its keys and placeholders. */
function faultsOf(table, english) {
  const missing = Object.keys(english).filter((key) => !table[key]?.trim());
  const others = Object.entries(table).flatMap(([key, text]) => {
    const [, base, form] = COUNTED.exec(key) ?? [key, key];
    if (!(base in english)) return [`${key} is extra`];
    // A form for exactly one or two may say the number in its own words.
    const compared = (each) =>
      placeholdersOf(each).filter((name) => !(['One', 'Two'].includes(form) && /count|pieces/.test(name)));
    return compared(text).join() === compared(english[base]).join() ? [] : [`${key} has other placeholders`];
  });
  return [...missing.map((key) => `${key} is missing`), ...others];
}

const keysOf = (sections) =>
  Object.entries(sections).flatMap(([name, section]) =>
    Object.keys(section)
      .filter((key) => !COUNTED.test(key))
      .map((key) => `${name}.${key}`),
  );

describe('the check of a table', () => {
  it('finds a missing key, an extra one and a wrong placeholder', () => {
    const english = { reset: 'Reset', announceCut: '{pieces} pieces', stat: '{pressure} bar' };
    const table = { rest: 'Neu', announceCut: '{pieces', announceCutTwo: 'zwei', announceCutFew: 'ein paar', stat: '' };
    expect(faultsOf(table, english)).toEqual([
      'reset is missing',
      'stat is missing',
      'rest is extra',
      'announceCut has other placeholders',
      'announceCutFew has other placeholders',
      'stat has other placeholders',
    ]);
  });
});

describe.each(Object.keys(LANGUAGES).filter((code) => code !== 'en'))('%s', (code) => {
  const translation = TRANSLATIONS[code];
  const tables = tablesOf(translation);

  it.each(Object.keys(ENGLISH))('has the keys and placeholders of the English, for %s', (name) => {
    expect(faultsOf(tables[name], ENGLISH[name])).toEqual([]);
  });

  it('rewords for each toy whatever the English rewords', () => {
    expect(keysOf(translation.study).toSorted()).toEqual(keysOf(STUDY_SECTIONS).toSorted());
    for (const name of ['press', 'cake']) {
      const reworded = Object.keys(COMMON_MESSAGES).filter((key) => ENGLISH[name][key] !== COMMON_MESSAGES[key]);
      expect(Object.keys(translation[name])).toEqual(expect.arrayContaining(reworded));
    }
  });

  it('keeps the units that the figures are in, and has a word for every number of candles', () => {
    for (const variant of VARIANTS) expect(tables[variant].kineticUnit).toBe(ENGLISH[variant].kineticUnit);
    expect(new Set(tables.cake.numbers.split(/[,、،]/)).size).toBe(12);
  });

  it('has its direction, and a title for every page', () => {
    expect(translation.dir).toBe(directionOf(code));
    expect(Object.keys(translation.titles)).toEqual(Object.keys(ENGLISH));
  });
});

describe('matchLanguage', () => {
  it.each([
    ['de-AT', 'de'],
    ['DE', 'de'],
    [' fr ', 'fr'],
    ['pt_BR', 'pt'],
    ['es-419', 'es'],
    ['zh-Hans-CN', 'zh'],
    ['zh-TW', 'zh'],
    ['en-GB', 'en'],
    ['sv', null],
    ['arn', null],
    ['constructor', null],
    ['', null],
    [null, null],
  ])('gives %j the language %j', (tag, language) => {
    expect(matchLanguage(tag)).toBe(language);
  });
});
