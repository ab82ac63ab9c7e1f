import { expect } from 'chai';
import { LANGUAGES } from '../../components/locales/languages.ts';
import { titleOf, WORDS } from '../../demo/card/words.ts';

const placeholdersOf = (words) =>
  Object.fromEntries(Object.entries(words).map(([key, text]) => [key, text.match(/[{}]\w*/g) ?? []]));

describe("the card's words", () => {
  for (const language of Object.keys(LANGUAGES)) {
    it(`has every key and placeholder in ${LANGUAGES[language]}`, () => {
      const words = WORDS[language];
      expect(placeholdersOf(words)).to.deep.equal(placeholdersOf(WORDS.en));
      expect(Object.keys(words).filter((key) => words[key].trim() === '')).to.deep.equal([]);
      expect(words.greeting.split('\n')).to.have.length(2);
      expect(titleOf(words, '$& {name}')).to.include('$& {name}');
    });
  }
});
