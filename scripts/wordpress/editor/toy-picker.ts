import type { ReactElement } from 'react';
import type { BlockToy } from './config.ts';
import { components, h } from './wordpress.ts';

/** A picture of each toy, to choose it by. */
export function toyPicker(chosen: BlockToy | undefined, choose: (toy: BlockToy) => void): ReactElement {
  const buttons = jellyEditor.toys.map((toy) =>
    h(
      components.Button,
      { 'aria-pressed': toy === chosen, onClick: () => choose(toy) },
      h('img', { src: toy.poster, alt: '' }),
      toy.name,
    ),
  );
  return h('div', { className: 'jelly-toys', role: 'group', 'aria-label': 'Toy' }, ...buttons);
}
