// Turns the addresses that a visitor types into ones that work from every page of their site.
import { ALL_ELEMENTS, FOLDER, nameIn } from '../files.ts';
import { changesIn, type Design, valueNamed, valueOf } from './design.ts';
import { type Field, SCRIPT } from './fields.ts';

const STARTS_WITH_HOST = /^([a-z\d-]+\.)+[a-z]{2,}(:\d+)?\//i;
/** A name that ends like a script or a page, or a query, makes an address a file's. */
const NAMES_FILE = /\.(m?js|html?|php)(#|$)|\?/i;
const ONE_ELEMENT = /^jelly-(study|press|cake|models)\.min\.js$/;

export const isRelative = (address: string): boolean => !/^(\/|https?:)/i.test(address);

/** Gives an address that does not depend on its page. A bare name is taken to be in `folder`. */
function rooted(typed: string, folder: string): string {
  const address = typed.replaceAll('\\', '/').replace(/^(\.\.?\/)+/, '');
  if (!isRelative(address)) return address;
  if (STARTS_WITH_HOST.test(address)) return `https://${address}`;
  return (address.replace(/[?#].*/, '').includes('/') ? '/' : folder) + address;
}

/** A relative address that came in a link stays as it is, since a page may depend on it. */
const resolved = ({ typed, linked }: Design, name: string, value: string, folder: string): string =>
  value === '' || typed[name] === linked[name] ? value : rooted(value, folder);

/** The address under Hosting. That of a folder ends with a slash. */
function hostingOf(design: Design): string {
  const typed = valueOf(design, SCRIPT) || FOLDER;
  return resolved(design, SCRIPT.name, NAMES_FILE.test(typed) ? typed : typed.replace(/\/?(#.*)?$/, '/'), '/');
}

/** The address of the folder that holds our files, with its last slash. */
export const folderOf = (design: Design): string => hostingOf(design).replace(/[^/?#]*([?#].*)?$/, '');

const isPage = (address: string): boolean => /\.html?$/i.test(nameIn(address));

/** The address of the toy's script. It is the one that was typed, unless that cannot be this toy's script. */
export function scriptOf(design: Design): string {
  const address = hostingOf(design);
  const own = `${design.toy.tag}.min.js`;
  const isAnother = isPage(address) || (ONE_ELEMENT.test(nameIn(address)) && nameIn(address) !== own);
  return address === folderOf(design) || isAnother ? folderOf(design) + own : address;
}

/** The file of ours that belongs at that address. */
export const scriptFileOf = (design: Design): string =>
  nameIn(scriptOf(design)) === ALL_ELEMENTS ? ALL_ELEMENTS : `${design.toy.tag}.min.js`;

/** The standalone page's address. It lies in the folder, unless the address given is itself a page's. */
export function pageOf(design: Design): string {
  const address = hostingOf(design).replace(/[?#].*/, '');
  return isPage(address) ? address : `${folderOf(design)}${design.toy.page}.html`;
}

/** The address of the logo or the model. It is empty if there is none. */
export const srcOf = (design: Design): string => resolved(design, 'src', valueNamed(design, 'src'), folderOf(design));

/** Lists what differs from the defaults, as the snippets and the link write it. */
export const writtenChangesIn = (design: Design, fields?: readonly Field[]): [Field, string][] =>
  changesIn(design, fields).map(([field, value]) => [
    field,
    field.name === 'src' ? srcOf(design) : field === SCRIPT ? hostingOf(design) : value,
  ]);
