import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { toHex } from '../../src/math/colour.ts';
import type { Triple } from '../../src/math/space.ts';
import type { Translate } from '../base/messages.ts';
import { ACCEPTED_FILES } from '../custom/source-file.ts';
import { inputOf } from '../ui/controls.ts';
import { icon } from '../ui/icons.ts';
import type { JellyStudyMessages } from './strings.ts';

export interface CustomView {
  /** The text of the word field, or null while an image or a model is shown. */
  readonly text: string | null;
  /** Whether the jelly is from the reader's own file. */
  readonly hasFile: boolean;
  readonly colour: Triple;
  readonly setText: (text: string) => void;
  readonly setColour: (colour: string) => void;
  readonly setFiles: (files: readonly File[]) => void;
}

const PICTURE = icon('M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9h.01');

/** The page cannot see that these keys are typed in a field, and would take them for its own shortcuts. */
function hideKeyFromPage(event: KeyboardEvent): void {
  if (!event.ctrlKey && !event.metaKey && event.key !== 'Escape' && event.key !== 'Tab') event.stopPropagation();
}

export const colourField = (t: Translate<JellyStudyMessages>, { colour, setColour }: CustomView): TemplateResult =>
  html`<input
    type="color"
    aria-label=${t('colour')}
    title=${t('colour')}
    .value=${live(toHex(colour))}
    @input=${(event: Event): void => setColour(inputOf(event).value)}
  />`;

/** Renders the fields for the word, its colour, and a file to cast instead. `problem` is shown under them. */
export function customFields(t: Translate<JellyStudyMessages>, view: CustomView, problem: unknown): TemplateResult {
  const { text, hasFile, setText, setFiles } = view;
  const onFile = (event: Event): void => {
    const input = inputOf(event);
    const files = [...(input.files ?? [])];
    // Clearing the input lets the same file be chosen again.
    input.value = '';
    if (files.length > 0) setFiles(files);
  };
  return html`<div class="variety">
    <label class="label" for="words">${t('words')}</label>
    <div class="fields">
      <input
        id="words"
        type="text"
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        placeholder=${t(text === null ? 'wordsInstead' : 'defaultWord')}
        .value=${live(text ?? '')}
        @keydown=${hideKeyFromPage}
        @keypress=${hideKeyFromPage}
        @keyup=${hideKeyFromPage}
        @click=${(event: Event): void => event.preventDefault()}
        @input=${(event: Event): void => setText(inputOf(event).value)}
      />
      ${colourField(t, view)}
      <label class="upload" title=${t('chooseImage')}
        >${PICTURE}<input
          type="file"
          multiple
          accept=${ACCEPTED_FILES}
          aria-label=${t('chooseImage')}
          @change=${onFile}
      /></label>
    </div>
    ${hasFile ? html`<p class="file-note">${t('fileNote')}</p>` : nothing}
    <div class="under-fields">${problem}</div>
  </div>`;
}
