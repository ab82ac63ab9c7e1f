import { expect } from 'chai';
import { reachWarning } from '../../demo/card-maker/reach.ts';
import { FIELDS, toCard, toFields } from '../../demo/card/card.ts';
import { readCard, writeLink } from '../../demo/card/link.ts';

const CARD = {
  lang: 'de',
  to: 'Zoë <b> & *Co*',
  age: 40,
  palette: 'citrus',
  from: 'Tom_(&amp;) Jerry',
  message: '100%41 + 1 = #2? a&to=b\n\n誕生日 👨‍👩‍👧 "ja"!',
};
const BLANK = { lang: null, to: '', age: null, palette: 'rainbow', from: '', message: '' };
const LINK = writeLink(toFields(CARD));
const read = (tail) => readCard(new URL(`https://example.com/card.html${tail}`));

describe("a card's link", () => {
  it('has no character that a chat app takes for markup or for the end of a link', () => {
    expect(LINK).to.match(/^[a-z\d%+&=.-]+\d$/i);
  });

  const HARMLESS = {
    'as it was written': `#${LINK}`,
    'with a tracker in the query': `?fbclid=IwAR0&utm_source=chat#${LINK}`,
    'with a tracker after it': `#${LINK}&fbclid=IwAR0`,
    'with a query after it': `#${LINK}?utm_source=mail&lang=fr`,
    'with the end of a sentence after it': `#${LINK}).`,
    'escaped for HTML': `#${LINK.replaceAll('&', '&amp;')}`,
    'escaped for HTML twice': `#${LINK.replaceAll('&', '&amp;amp;')}`,
    'with its escapes encoded again': `#${encodeURI(LINK)}`,
    'encoded as a whole': `#${encodeURIComponent(LINK)}`,
    'with %20 for +': `#${LINK.replaceAll('+', '%20')}`,
    'in the query': `?${LINK}`,
  };
  for (const [how, tail] of Object.entries(HARMLESS))
    it(`gives the same card ${how}`, () => expect(read(tail)).to.deep.equal({ card: CARD, lost: [] }));

  it('names exactly what it has lost, and shows nothing false, wherever it is cut', () => {
    for (let length = LINK.indexOf('&'); length < LINK.length; length++) {
      const { card, lost } = read(`#${LINK.slice(0, length)}`);
      const where = LINK.slice(0, length);
      for (const name of FIELDS) {
        const isFollowed = new RegExp(`&${name}=[^&]*&`).test(where);
        expect(lost.includes(name), `${name} in ${where}`).to.equal(!isFollowed);
        if (isFollowed) expect(card[name], where).to.equal(CARD[name]);
        else if (name !== 'message') expect(card[name], where).to.equal(BLANK[name]);
        else expect(CARD.message.startsWith(card.message.replace(/\s*…$/, '')), where).to.equal(true);
      }
    }
  });

  it('keeps the start of a message that was cut inside a character', () => {
    expect(read(`#${LINK.slice(0, LINK.indexOf('%E7%94') + 5)}`).card.message).to.equal(
      '100%41 + 1 = #2? a&to=b\n\n誕…',
    );
  });

  const WRITTEN_BY_HAND = [
    ['', {}, []],
    ['#To=Anna&AGE=40th&palette=Pastel.&lang=pt_BR', { to: 'Anna', age: 40, palette: 'pastel', lang: 'pt' }, []],
    ['#from=Tom & Jerry&message=100% yours', { from: 'Tom & Jerry', message: '100% yours' }, []],
    ['#to=%20Anna%0A%09Lee%00&message=a%0D%0A%0D%0A%0D%0Ab%20', { to: 'Anna Lee', message: 'a\n\nb' }, []],
    ['#lang=tlh&style=color:red&__proto__=1', { lang: 'en' }, []],
    ['#to=Zo%C3&age=7&message=Caf%E9 at six', { age: 7, message: 'Caf… at six' }, ['to', 'message']],
    ['#to=Anna&age=400&palette=plaid', { to: 'Anna' }, ['age', 'palette']],
    [`#to=${'a'.repeat(41)}&from=${'🎂'.repeat(40)}`, { from: '🎂'.repeat(40) }, ['to']],
    [`#message=${'a'.repeat(100_000)}`, { message: `${'a'.repeat(399)}…` }, ['message']],
    [`#to=a${'\u0301'.repeat(2000)}`, {}, ['to']],
  ];
  for (const [tail, fields, lost] of WRITTEN_BY_HAND)
    it(`reads "${tail.slice(0, 60)}"`, () => expect(read(tail)).to.deep.equal({ card: { ...BLANK, ...fields }, lost }));

  it('reads an age as people type it, and refuses any that no cake has', () => {
    for (const age of [' 40 ', '040', '40.', '40.0', '40 years', '４０歳', '٤٠', '۴۰'])
      expect(toCard({ age }).card.age, age).to.equal(40);
    for (const age of ['0', '121', '-4', '40.5', '4o', '4 0', '1e2', 'forty', '1986'])
      expect(toCard({ age }).refused, age).to.deep.equal(['age']);
  });

  it('is known to work only nearby when the site is on this computer or its network', () => {
    const warningAt = (address) => reachWarning(new URL(address));
    for (const address of ['file:///site/', 'http://localhost:4173', 'http://127.0.0.1', 'http://[::1]'])
      expect(warningAt(address), address).to.include('this computer');
    expect(warningAt('http://192.168.1.20:4173')).to.include('this network');
    expect(warningAt('https://localhost.example.com')).to.equal('');
  });
});
