import '../../components/cake/index.ts';
import type { JellyCake } from '../../components/cake/index.ts';
import { FLAG } from '../../components/settings/parsers.ts';
import { addressParameters, fillPage } from './shell.ts';

const cake = document.querySelector('jelly-cake') as JellyCake;
fillPage(cake, new Map([['t', 'demo-time']]));

// `window.__toy` is for tests of the standalone page. It is not part of the stable interface.
if (FLAG.parse(addressParameters().get('test') ?? false)) {
  const names = ['poke', 'wedge', 'drop', 'lightAll', 'blow', 'reset', 'getState'] as const;
  const commands = names.map((name) => [name, cake[name].bind(cake)]);
  Object.assign(window, { __toy: { ...Object.fromEntries(commands), slice: cake.cut.bind(cake) } });
}
