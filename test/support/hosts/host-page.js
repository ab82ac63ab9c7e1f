import { preview } from 'vite';

/** Keeps the page's errors and warnings in `window.problems`, since WebKit's driver reports none. */
function recordProblems() {
  const problems = (window.problems = []);
  addEventListener('error', ({ message }) => problems.push(message));
  addEventListener('unhandledrejection', ({ reason }) => problems.push(String(reason)));
  console.error = console.warn = (...words) => problems.push(words.join(' '));
}

const HEAD = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script>(${recordProblems})()</script><script src="/jelly-elements.min.js" defer></script>`;

/** Serves dist/, and at the root a page that holds the query's `body`. */
export function serveHostPage() {
  const host = (request, response, next) => {
    const body = new URL(request.url, 'http://127.0.0.1').searchParams.get('body');
    return body ? response.setHeader('Content-Type', 'text/html').end(HEAD + body) : next();
  };
  const plugin = { name: 'host-page', configurePreviewServer: ({ middlewares }) => void middlewares.use(host) };
  return preview({ configFile: false, plugins: [plugin], preview: { host: '127.0.0.1', port: 0 } });
}
