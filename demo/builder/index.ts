import { html, nothing, render, type TemplateResult } from 'lit';
import { CUSTOM } from '../toys.ts';
import { choices } from './choices.ts';
import { BLANK, type Design, isTransparent, valueNamed, withValue } from './design.ts';
import { fieldNamed } from './fields.ts';
import { form } from './form.ts';
import { fromFragment, toFragment } from './link.ts';
import { offlinePage } from './offline.ts';
import { aimWindow, hiddenSlotsOf, previewOf, type ToyElement } from './preview.ts';
import { result } from './result.ts';
import { adopt, previewAddressOf, sniff } from './source.ts';
import { onFiles } from './uploads.ts';
import { damageNotice, warningsFor } from './warnings.ts';

const WIDTHS = ['Phone', 'Column', 'Full'] as const;
/** Safari refuses more than a few changes of address a second. */
const ADDRESS_MILLISECONDS = 350;

const root = document.querySelector('#builder') as HTMLElement;
const state = {
  design: BLANK,
  width: 'Column' as (typeof WIDTHS)[number],
  /** Whether a phone shows the whole preview, and not a window on it. */
  isWhole: false,
  /** The parameters of the link that could not be used. */
  lost: [] as readonly string[],
  refusal: '',
  hiddenSlots: [] as readonly string[],
  failure: '',
};
let preview: ToyElement | null = null;
let addressTimer = 0;

function update(changes: Partial<typeof state>): void {
  Object.assign(state, changes);
  render(page(), root);
}

/** Reads back what the toy has made of the design, once it is laid out. */
function inspectPreview(): void {
  if (!preview) return;
  update({ hiddenSlots: hiddenSlotsOf(preview) });
  aimWindow(preview, document.activeElement?.getAttribute('name'));
}

const shapeOf = (design: Design): string =>
  [design.toy.id, valueNamed(design, 'text'), previewAddressOf(design)].join();

/** Records a design and puts it in the address, without touching the preview. */
function saveDesign(design: Design): void {
  update({ design, failure: '', refusal: shapeOf(design) === shapeOf(state.design) ? state.refusal : '' });
  requestAnimationFrame(inspectPreview);
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout((): void => {
    history.replaceState(null, '', `#${toFragment(design)}`);
    void sniff(design).then(inspectPreview);
  }, ADDRESS_MILLISECONDS);
}

function edit(design: Design, lost: readonly string[] = []): void {
  preview = previewOf(design, preview);
  state.lost = lost;
  saveDesign(design);
}

async function takeFiles(files: readonly File[]): Promise<void> {
  const pointAtFiles = await adopt(files);
  const { design } = state;
  // The same address may now stand for another file.
  state.refusal = '';
  edit(pointAtFiles(fieldNamed(design.toy, 'src') ? design : { ...design, toy: CUSTOM }));
}

function readAddress(address: string): void {
  const { design, lost } = fromFragment(new URL(address).hash.slice(1));
  edit(design, lost);
}

async function download(): Promise<void> {
  const { design, refusal } = state;
  if (refusal) return update({ failure: `Nothing was downloaded, since the page would have no jelly. ${refusal}` });
  try {
    const href = URL.createObjectURL(new Blob([await offlinePage(design)], { type: 'text/html' }));
    Object.assign(document.createElement('a'), { href, download: `${design.toy.page}.html` }).click();
  } catch (error) {
    update({ failure: (error as Error).message });
  }
}

function toggleWhole(): void {
  update({ isWhole: !state.isWhole });
  root.scrollIntoView();
  inspectPreview();
}

function showResult(): void {
  const section = root.querySelector('.result') as HTMLElement;
  section.focus({ preventScroll: true });
  section.scrollIntoView();
}

function page(): TemplateResult {
  const { design, width, isWhole, lost, failure } = state;
  return html`<p class="notice" role="status">${lost.length > 0 ? damageNotice(lost) : nothing}</p>
    <div class="builder ${width.toLowerCase()} ${isWhole ? 'whole' : ''}">
      <div class="workbench">
        <div class="viewer">
          <div class="viewer-bar">
            ${choices('Width of the preview', WIDTHS, width, (choice) => update({ width: choice }))}
            <button type="button" class="whole-toggle" @click=${toggleWhole}>
              ${isWhole ? 'Show less' : 'Show all of it'}
            </button>
            <button type="button" class="to-result" @click=${showResult}>Get the snippet</button>
          </div>
          <div class="preview ${isTransparent(design) ? 'transparent' : ''}">${preview}</div>
        </div>
        ${form(design, edit)}
      </div>
      ${result({ design, warnings: warningsFor(design, state), failure, edit, download: () => void download() })}
    </div>`;
}

// A change in the toy's own panel counts too. It is not written back, since that would trim a word as it is typed.
root.addEventListener('jelly-change', ({ detail: { name, value } }): void => {
  if (!fieldNamed(state.design.toy, name)) return;
  saveDesign(withValue(state.design, name, value === true ? 'on' : value === false ? '' : String(value)));
});
root.addEventListener('jelly-error', ({ detail: { reason, message } }): void => {
  if (reason === 'bad-source') update({ refusal: message });
});
for (const type of ['jelly-ready', 'focusin']) root.addEventListener(type, inspectPreview);
onFiles(root, (files) => void takeFiles(files));
// By the time of this event, the timer may have written the last design over the new address.
addEventListener('hashchange', ({ newURL }) => readAddress(newURL));
readAddress(location.href);
// The toy changes its layout in the frame after it changes size.
new ResizeObserver(() => requestAnimationFrame(() => setTimeout(inspectPreview))).observe(
  root.querySelector('.preview') as Element,
);
