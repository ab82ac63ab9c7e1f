// Plays with an element from outside, and notes every public name that it really shows.
import { keyboard, mouse } from '../support/input.js';
import { cutAcross, CUT_SECONDS, onJelly, part } from '../support/stage.js';
import { afterTest, holdLongTimers, refuseWebGl2 } from '../support/stubs.js';
import { frames } from '../support/waiting.js';

const SIZES = ['width: 700px; height: 360px', 'width: 1000px; height: 590px'];

/** What each toy has to do before it has fired all its events and shown all its parts. */
const PLAYS = {
  async 'jelly-study'(study, look) {
    study.cut(0, 0, 0, 0);
    await look();
    cutAcross(study);
    await look(CUT_SECONDS);
    study.tool = 'knife';
    await look();
    for (const text of ['I', 'x'.repeat(99)]) {
      await Object.assign(study, { text }).ready;
      await look();
    }
  },
  async 'jelly-press'(press, look) {
    press.press();
    for (let stride = 0; stride < 100 && press.getState().phase !== 'play'; stride++) await look(0.1);
    await look(0.5);
    await look(3);
  },
  async 'jelly-cake'(cake, look) {
    cake.cut(0, 0, 0, 0);
    await look();
    for (const command of ['wedge', 'lightAll', 'blow']) {
      cake[command]();
      await look(0.7);
      await look(0.7);
    }
    for (const tool of ['knife', 'torch', 'blow', 'hand']) {
      cake.tool = tool;
      await look();
    }
  },
};

/** Each CSS property is given a value of its own, which must then turn up in some node's style. */
const THEME = {
  '--jelly-backdrop': 'rgb(201, 202, 203)',
  '--jelly-ink': 'rgb(1, 2, 3)',
  '--jelly-accent': 'rgb(4, 5, 6)',
  '--jelly-font-display': 'cursive',
  '--jelly-font-ui': 'fantasy',
};

class Notes {
  #names = {};

  add(kind, names) {
    this.#names[kind] = [...new Set([...(this.#names[kind] ?? []), ...names])].toSorted((a, b) => a.localeCompare(b));
  }

  toJSON() {
    return this.#names;
  }
}

/** Every string is replaced by its own key in «», so that the page shows which keys are in use. */
const markedMessages = (keys) => Object.fromEntries(keys.map((key) => [key, `«${key}»`]));

function inspect(toy, notes) {
  const nodes = [...toy.shadowRoot.querySelectorAll('*')];
  const shown = nodes.filter((node) => node.checkVisibility());
  const styles = new Set(
    shown
      .map((node) => getComputedStyle(node))
      .flatMap(({ color, backgroundColor, outlineColor, fontFamily }) => [
        color,
        backgroundColor,
        outlineColor,
        fontFamily,
      ]),
  );
  notes.add(
    'parts',
    shown.flatMap((node) => [...node.part]),
  );
  notes.add(
    'slots',
    nodes.filter((node) => node.matches('slot')).map(({ name }) => name),
  );
  notes.add(
    'cssProperties',
    Object.keys(THEME).filter((name) => styles.has(THEME[name])),
  );
  notes.add('messages', toy.shadowRoot.innerHTML.match(/(?<=«)\w+(?=»)/g) ?? []);
  notes.add('statuses', [toy.status]);
  notes.add('getState()', Object.keys(toy.getState()));
  notes.add('getPieces()', toy.getPieces().flatMap(Object.keys));
}

/** Gives lists of names by their kind. An event's kind is its name, and its list holds the keys of its detail. */
export async function tour(tag, { events, messageKeys }) {
  const toy = Object.assign(document.createElement(tag), { clock: 'manual', quality: 'low' });
  const notes = new Notes();
  const look = async (seconds = 0) => {
    await toy.advance(seconds);
    await toy.updateComplete;
    inspect(toy, notes);
  };
  const theme = Object.entries(THEME)
    .map(([name, value]) => `${name}: ${value};`)
    .join('');
  const listening = new AbortController();
  for (const name of events)
    document.addEventListener(name, ({ detail }) => notes.add(name, Object.keys(detail ?? {})), listening);
  afterTest(() => listening.abort());
  holdLongTimers();
  toy.messages = markedMessages(messageKeys);
  document.body.append(toy);
  afterTest(() => toy.remove());

  for (const [controls, size] of [
    ['minimal', SIZES[0]],
    ['full', SIZES[0]],
    ['full', SIZES[1]],
  ]) {
    Object.assign(toy, { controls, style: theme + size });
    await frames(3);
    await look();
  }
  await look(6);
  const { x, y } = onJelly(toy);
  notes.add('project()', Object.keys(onJelly(toy)));
  notes.add('pick()', Object.keys(toy.pick(x, y + 9)));
  await PLAYS[tag](toy, look);

  toy.tool = 'hand';
  await mouse.click(toy, toy.project(toy.getPieces()[0].center));
  part(toy, 'stage').focus();
  await keyboard.press(tag === 'jelly-study' ? 'k' : 'm');
  toy.reset();
  toy.paused = true;
  await look();

  refuseWebGl2();
  await Object.assign(toy, { renderer: 'webgl2' }).ready;
  await look();
  return notes.toJSON();
}
