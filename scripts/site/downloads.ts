// The files that the site offers for download.
import { type Language, LANGUAGES } from '../../components/locales/languages.ts';
import { ADD_ON, ALL_ELEMENTS, FOLDER, localeFileOf, nameIn, PLUG_IN, SAMPLE_LOGO } from '../../demo/files.ts';
import { TOYS } from '../../demo/toys.ts';

interface Download {
  /** Its path on the site. */
  readonly path: string;
  /** Its path in the checkout. */
  readonly source: string;
  readonly purpose: string;
}

const built = (path: string, purpose: string): Download => ({ path, source: `dist/${path}`, purpose });
const TRANSLATED = (Object.keys(LANGUAGES) as Language[]).filter((language) => language !== 'en');

const SECTIONS: readonly { title: string; advice: string; files: readonly Download[] }[] = [
  {
    title: 'Scripts',
    advice: `Put the one that your page needs in <code>${FOLDER}</code>, a folder at the top of your site.`,
    files: [
      built('jelly-study.min.js', 'The melons, the orange, the bear, and your word or logo'),
      built('jelly-press.min.js', 'The press'),
      built('jelly-cake.min.js', 'The cake'),
      built(ALL_ELEMENTS, 'All three. It is smaller than any two of the others.'),
      built(ADD_ON, 'The add-on for <a href="models.html">3D models</a>'),
    ],
  },
  {
    title: 'Languages',
    advice: `Put yours in <code>${FOLDER}locales/</code>, and load it beside the script. English needs no file.`,
    files: TRANSLATED.map((code) => built(localeFileOf(code), `<span lang="${code}">${LANGUAGES[code]}</span>`)),
  },
  {
    title: 'Standalone pages',
    advice: `Each holds its script and every language. Open it from your computer, or put it in <code>${FOLDER}</code> and <a href="cms.html#an-iframe">frame it</a>.`,
    files: [
      ...TOYS.map(({ page, name }) => built(`standalone/${page}.html`, name)),
      built('standalone/card.html', 'The birthday card, which <a href="card-maker.html">the card maker</a> fills in'),
    ],
  },
  {
    title: 'Other files',
    advice: '',
    files: [
      built(PLUG_IN, 'The <a href="cms.html#wordpress">WordPress plug-in</a>, with its scripts inside'),
      { path: SAMPLE_LOGO, source: `docs/${SAMPLE_LOGO}`, purpose: 'The logo in the manual’s examples' },
      { path: 'custom-elements.json', source: 'custom-elements.json', purpose: 'The manifest, for editors and tools' },
    ],
  },
];

export const downloads = (): Download[] => SECTIONS.flatMap(({ files }) => files);

/** The site's path for a file as a guide writes it, such as `dist/locales/de.js` or `custom.html?text=Hi`. */
export const downloadNamed = (written: string): string | undefined =>
  /\s/.test(written) ? undefined : downloads().find(({ path }) => nameIn(path) === nameIn(written))?.path;

function row({ path, purpose }: Download): string {
  return `<tr><td><a href="${path}" download><code>${nameIn(path)}</code></a></td><td>${purpose}</td></tr>`;
}

export const downloadsArticle = (): string =>
  `<h1>Downloads</h1><p>Nobody hosts these for you: each goes on your own site. <a href="builder.html">The builder</a> lists just the ones that your toy needs.</p>${SECTIONS.map(
    ({ title, advice, files }) =>
      `<h2>${title}</h2>${advice && `<p>${advice}</p>`}<table class="downloads">${files.map(row).join('\n')}</table>`,
  ).join('\n')}`;
