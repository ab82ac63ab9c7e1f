import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { toHex } from '../../src/math/colour.ts';
import type { Translate } from '../base/messages.ts';
import type { CustomView } from '../custom/controller.ts';
import { inputOf } from '../ui/controls.ts';
import { icon } from '../ui/icons.ts';
import type { JellyStudyMessages } from './strings.ts';

const PICTURE = icon('M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9h.01');

/** The page cannot see that these keys are typed in a field, and would take them for its own shortcuts. */
function hideKeyFromPage(event: KeyboardEvent): void {
  if (!event.ctrlKey && !event.metaKey && event.key !== 'Escape' && event.key !== 'Tab') event.stopPropagation();
}

/** Renders the fields for the word, its colour, and an image to cast instead. */
export function customFields(
  t: Translate<JellyStudyMessages>,
  { text, showsImage, colour, setText, setColour, setFile }: CustomView,
): TemplateResult {
  const onFile = (event: Event): void => {
    const input = inputOf(event);
    const file = input.files?.[0];
    // Clearing the input lets the same file be chosen again.
    input.value = '';
    if (file) setFile(file);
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
        placeholder=${t(showsImage ? 'wordsInstead' : 'defaultWord')}
        .value=${live(text)}
        @keydown=${hideKeyFromPage}
        @keypress=${hideKeyFromPage}
        @keyup=${hideKeyFromPage}
        @click=${(event: Event): void => event.preventDefault()}
        @input=${(event: Event): void => setText(inputOf(event).value)}
      />
      <input
        type="color"
        aria-label=${t('colour')}
        title=${t('colour')}
        .value=${live(toHex(colour))}
        @input=${(event: Event): void => setColour(inputOf(event).value)}
      />
      <label class="upload" title=${t('chooseImage')}
        >${PICTURE}<input type="file" accept="image/*,.svg" aria-label=${t('chooseImage')} @change=${onFile}
      /></label>
    </div>
  </div>`;
}
