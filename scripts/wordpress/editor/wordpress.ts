// The editor's own packages, which WordPress provides as a global, typed as far as the block uses them.
import type * as React from 'react';

type Components<Name extends string> = Record<Name, React.ComponentType<Record<string, unknown>>>;

declare const wp: {
  element: typeof React;
  apiFetch: <Result>(request: { path: string; method: string; data: object; signal: AbortSignal }) => Promise<Result>;
  blocks: { registerBlockType: (name: string, settings: object) => void };
  blockEditor: { useBlockProps: () => React.HTMLAttributes<HTMLElement> } & Components<
    'BlockControls' | 'InspectorControls' | 'MediaUpload' | 'MediaUploadCheck' | 'PanelColorSettings'
  >;
  components: Components<
    | 'Button'
    | 'CheckboxControl'
    | 'Notice'
    | 'PanelBody'
    | 'Placeholder'
    | 'RangeControl'
    | 'SelectControl'
    | 'TextControl'
    | 'ToggleControl'
    | 'ToolbarButton'
    | 'ToolbarGroup'
  >;
};

export const { apiFetch, blockEditor, blocks, components } = wp;
export const { createElement: h, Fragment, useEffect, useRef, useState } = wp.element;
