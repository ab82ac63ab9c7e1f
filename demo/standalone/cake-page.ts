import '../../components/cake/index.ts';
import type { JellyCake } from '../../components/cake/index.ts';
import { FLAG } from '../../components/settings/parsers.ts';
import { addressParameters, fillPage } from './shell.ts';

const cake = document.querySelector('jelly-cake') as JellyCake;
fillPage(cake, { t: 'demo-time' });

// For tests of the standalone page. It is not part of the stable interface.
if (FLAG.parse(addressParameters().get('test') ?? false)) {
  const commands = (['poke', 'wedge', 'drop', 'lightAll', 'blow', 'reset', 'getState'] as const).map((name) => [
    name,
    cake[name].bind(cake),
  ]);
  Object.assign(window, { __toy: { ...Object.fromEntries(commands), slice: cake.cut.bind(cake) } });
}
