import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { toHex } from '../../../src/math/colour.ts';
import type { Triple } from '../../../src/math/space.ts';
import type { Say } from '../../base/messages.ts';
import { inputOf } from '../../ui/controls.ts';
import { icon } from '../../ui/icons.ts';
import type { JellyStudyMessages } from '../strings.ts';

export interface CustomView {
  /** Empty while an image is shown. */
  readonly text: string;
  readonly showsImage: boolean;
  readonly colour: Triple;
  readonly type: (text: string) => void;
  readonly dye: (colour: string) => void;
  readonly choose: (file: File) => void;
}

const PICTURE = icon('M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9h.01');

/** The page cannot see that these keys are typed in a field, and would take them for its shortcuts. */
function keepKey(event: KeyboardEvent): void {
  if (!event.ctrlKey && !event.metaKey && event.key !== 'Escape' && event.key !== 'Tab') event.stopPropagation();
}

/** The word, its colour, and an image to cast instead. */
export function customFields(
  say: Say<JellyStudyMessages>,
  { text, showsImage, colour, type, dye, choose }: CustomView,
): TemplateResult {
  const onFile = (event: Event): void => {
    const input = inputOf(event),
      file = input.files?.[0];
    // So that the same file can be chosen again.
    input.value = '';
    if (file) choose(file);
  };
  return html`<div class="variety">
    <label class="label" for="words">${say('words')}</label>
    <div class="fields">
      <input
        id="words"
        type="text"
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        placeholder=${say(showsImage ? 'wordsInstead' : 'defaultWord')}
        .value=${live(text)}
        @keydown=${keepKey}
        @keypress=${keepKey}
        @keyup=${keepKey}
        @click=${(event: Event): void => event.preventDefault()}
        @input=${(event: Event): void => type(inputOf(event).value)}
      />
      <input
        type="color"
        aria-label=${say('colour')}
        title=${say('colour')}
        .value=${live(toHex(colour))}
        @input=${(event: Event): void => dye(inputOf(event).value)}
      />
      <label class="upload" title=${say('chooseImage')}
        >${PICTURE}<input type="file" accept="image/*,.svg" aria-label=${say('chooseImage')} @change=${onFile}
      /></label>
    </div>
  </div>`;
}
