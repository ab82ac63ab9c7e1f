import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';

/** The links and sources in some HTML that lead to no file in a folder, or to no id in that file. */
export function brokenLinksIn(html: string, folder: string): string[] {
  const links = [...html.matchAll(/<[a-z][^<>]*? (?:href|src|poster)="([^"]*)"/g)]
    .map(([, link]) => link)
    .filter((link) => !/^[a-z]+:/.test(link));
  return links.filter((link): boolean => {
    const [path, id] = link.replace(/\?[^#]*/, '').split('#');
    if (path.startsWith('/') || (path !== '' && !existsSync(join(folder, path)))) return true;
    // The builder's fragment is its settings.
    return (
      id !== undefined &&
      !id.includes('=') &&
      !(path === '' ? html : readFileSync(join(folder, path), 'utf8')).includes(` id="${id}"`)
    );
  });
}

/** The README's links are to the repository, where a page of the manual is Markdown. */
export function brokenLinksInReadme(site: string): string[] {
  const html = marked.parse(readFileSync('README.md', 'utf8'), { async: false });
  return [
    ...brokenLinksIn(html.replaceAll(/\.md#[\w-]*/g, '.md'), '.'),
    ...brokenLinksIn(
      [...html.matchAll(/docs\/([\w-]+)\.md(#[\w-]+)/g)].map(([, name, id]) => `<a href="${name}.html${id}"`).join('>'),
      site,
    ),
  ];
}
