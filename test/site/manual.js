import { readFileSync } from 'node:fs';
import { marked } from 'marked';

/** A page's code blocks. One that starts with a file's name in a comment is that file. */
export const snippetsOf = (path) =>
  marked
    .lexer(readFileSync(path, 'utf8'))
    .filter(({ type }) => type === 'code')
    .map(({ lang, text }) => ({ language: lang.split(' ')[0], text, file: /^\/\/ (\S+\.\w+)\n/.exec(text)?.[1] }));
