// Registers the block in the editor. block.json declares it, and the server renders it.
import type { ReactElement } from 'react';
import { BLOCK, type BlockAttributes, toyOf, withToy } from './attributes.ts';
import { inspector } from './inspector.ts';
import { Preview } from './preview.ts';
import { toyPicker } from './toy-picker.ts';
import { blockEditor, blocks, components, h, useEffect, useState } from './wordpress.ts';

const { Placeholder, ToolbarButton, ToolbarGroup } = components;

interface EditProps {
  readonly attributes: BlockAttributes;
  readonly setAttributes: (attributes: BlockAttributes) => void;
  readonly isSelected: boolean;
}

/** A moulded jelly on its plate. */
const ICON = h(
  'svg',
  { viewBox: '0 0 24 24', width: 24, height: 24 },
  h('path', {
    d: 'M4.5 18.5c0-3 .8-4.8 2-6 0-2.3.7-3.7 1.8-4.5C8.8 6 10 5 12 5s3.2 1 3.7 3c1.1.8 1.8 2.2 1.8 4.5 1.2 1.2 2 3 2 6M2.5 18.5h19M6.5 12.5c3 1.7 8 1.7 11 0M8.3 8c2 1.2 5.4 1.2 7.4 0',
    style: { fill: 'none', stroke: 'currentColor', strokeWidth: 1.5, strokeLinecap: 'round' },
  }),
);

function Edit({ attributes, setAttributes, isSelected }: EditProps): ReactElement {
  const blockProps = blockEditor.useBlockProps();
  const [isPlaying, setPlaying] = useState(false);
  useEffect(() => setPlaying(false), [isSelected]);

  const toy = toyOf(attributes);
  if (!toy) {
    const picker = toyPicker(undefined, (chosen) => setAttributes(withToy(chosen)));
    return h(
      'div',
      blockProps,
      h(Placeholder, { icon: ICON, label: 'Jelly toy', instructions: 'Choose a toy.' }, picker),
    );
  }
  const play = h(ToolbarButton, { isPressed: isPlaying, onClick: () => setPlaying(!isPlaying) }, 'Try it');
  return h(
    'div',
    blockProps,
    h(blockEditor.BlockControls, null, h(ToolbarGroup, null, play)),
    inspector(toy, attributes.options, setAttributes),
    h(Preview, { tag: toy.tag, options: attributes.options, isPlaying }),
  );
}

blocks.registerBlockType(BLOCK, {
  icon: ICON,
  edit: Edit,
  save: () => null,
  example: {},
  // Each toy is in the inserter too, so that a search for "cake" finds the cake.
  variations: jellyEditor.toys.map((toy) => ({
    name: toy.id,
    title: toy.name,
    description: toy.tagline,
    attributes: withToy(toy),
    scope: ['inserter'],
  })),
});
