import { html, nothing, type TemplateResult } from 'lit';
import type { CommonMessages, Translate } from '../base/messages.ts';
import { canRecord } from '../share/encoder.ts';
import { shareButton } from '../share/share-part.ts';
import { ICONS } from './icons.ts';
import type { UiPart } from './parts.ts';

/** Some of a toy's parts, in the order that they are laid out. */
type Parts = Partial<Record<UiPart, unknown>>;

/** A toy's parts, by where they go. The frame adds the status, and the layout adds `share`. */
export interface Places {
  /** Above the jelly. */
  readonly masthead: Parts;
  /** Words and figures, under the jelly. */
  readonly foot: Parts;
  /** The start of the toolbar. */
  readonly bar: Parts;
  /** The small buttons that end the toolbar, and wrap as one. */
  readonly ends: Parts;
  /** A card, under the toolbar or beside the jelly. */
  readonly side?: Parts;
}

export interface ListedView {
  readonly t: Translate<CommonMessages>;
  readonly shows: (part: UiPart) => boolean;
  readonly disabled: boolean;
}

/** For a toy whose settings are on the card, which becomes a sheet when the height is too small. */
export interface SheetView {
  readonly isCramped: boolean;
  readonly sheetOpen: boolean;
  readonly toggleSheet: () => void;
}

/** Wraps some content, unless all of it is `nothing`: an empty box would leave a gap. */
const boxed = (content: unknown[], box: (content: unknown[]) => TemplateResult): unknown =>
  content.some((each) => each !== nothing) ? box(content) : nothing;

/** Renders the button that opens and closes the element with the id `controls`. */
export const opener = (label: string, controls: string, { sheetOpen, toggleSheet }: SheetView): TemplateResult =>
  html`<button
    type="button"
    class="round opener"
    aria-label=${label}
    aria-expanded=${sheetOpen ? 'true' : 'false'}
    aria-controls=${controls}
    @click=${toggleSheet}
  >
    ${ICONS.sliders}
  </button>`;

/** Lays out the parts that `ui` lists, in the same way for every toy. */
export function listedLayout({ t, shows, disabled }: ListedView, places: Places, sheet?: SheetView): unknown[] {
  const listed = (parts: Parts = {}): unknown[] =>
    Object.entries(parts).map(([part, content]) => (shows(part as UiPart) ? content : nothing));
  const ends = boxed(
    [
      ...listed({ ...places.ends, share: canRecord() ? shareButton() : nothing }),
      sheet?.isCramped && shows('settings') ? opener(t('controls'), 'side', sheet) : nothing,
    ],
    (content) => html`<div class="ends">${content}</div>`,
  );
  const bar = boxed(
    [...listed(places.bar), ends],
    (content) =>
      html`<fieldset class="bar" part="toolbar" aria-label=${t('controls')} ?disabled=${disabled}>
        ${content}
      </fieldset>`,
  );
  return [
    boxed(listed(places.masthead), (content) => html`<div class="masthead" part="masthead">${content}</div>`),
    boxed([...listed(places.foot), bar], (content) => html`<div class="foot">${content}</div>`),
    boxed(listed(places.side), (content) => html`<div class="side" id="side">${content}</div>`),
  ];
}
