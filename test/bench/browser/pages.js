// The pages that are timed, a server for them, and a new Chromium on the real graphics card for each visit.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { chromium } from 'playwright';
import { ELLIPSOID } from './ellipsoid.js';

/** Each toy's tag and attributes. */
export const TOYS = {
  slice: ['jelly-study', ''],
  melon: ['jelly-study', 'variant="whole-melon"'],
  orange: ['jelly-study', 'variant="whole-orange"'],
  bear: ['jelly-study', 'variant="gummy-bear"'],
  word: ['jelly-study', 'text="SALE"'],
  hero: ['jelly-study', 'text="WOBBLE" pose="stand" colors="#f26, #f90, #fd0" ui=""'],
  press: ['jelly-press', ''],
  cake: ['jelly-cake', 'lit'],
};

const ON_THE_CARD = '--enable-gpu --ignore-gpu-blocklist';
const FLAGS = {
  webgl2: process.env.CHROME_WEBGL_FLAGS ?? `${ON_THE_CARD} --disable-features=WebGPU`,
  webgpu: process.env.CHROME_GPU_FLAGS ?? `${ON_THE_CARD} --enable-unsafe-webgpu --enable-features=Vulkan`,
};

const FILES = {
  '/jelly.js': ['text/javascript', readFileSync('dist/jelly-elements.min.js')],
  '/model-viewer.js': ['text/javascript', readFileSync('node_modules/@google/model-viewer/dist/model-viewer.min.js')],
  '/ellipsoid.gltf': ['model/gltf+json', ELLIPSOID],
};

const server = createServer((request, response) => {
  const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
  const [type, body] = FILES[pathname] ?? ['text/html', searchParams.get('html') ?? ''];
  response.writeHead(200, { 'content-type': type }).end(body);
});
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
server.unref();

export function markupOf(subject, size) {
  // A sideways swipe would otherwise go back a page.
  const head = `<!doctype html><meta name="viewport" content="width=device-width">
    <style>html, body { margin: 0; overscroll-behavior: none }</style>`;
  if (subject === 'model-viewer') {
    return `${head}<script type="module" src="/model-viewer.js"></script>
      <model-viewer id="toy" src="/ellipsoid.gltf" shadow-intensity="1" style="${size}"></model-viewer>`;
  }
  const [tag, attributes] = TOYS[subject];
  return `${head}<script src="/jelly.js" defer></script><${tag} id="toy" ${attributes} style="${size}"></${tag}>`;
}

/** Opens markup in a browser that has never compiled a shader, and gives what `measure` makes of the page. */
export async function visit({ markup, renderer, throttling, screen, scripts = [] }, measure) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROME_PATH,
    args: FLAGS[renderer].split(' '),
    env: { ...process.env, __GL_SHADER_DISK_CACHE: '0', MESA_SHADER_CACHE_DISABLE: 'true' },
  });
  try {
    const page = await browser.newPage(screen);
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: throttling });
    for (const script of scripts) await page.addInitScript(script);
    const query = new URLSearchParams({ html: markup }).toString();
    await page.goto(`http://127.0.0.1:${server.address().port}/?${query}`, { waitUntil: 'commit' });
    return await measure(page, session);
  } finally {
    await browser.close();
  }
}

/** Names the GPU that a back end draws with on this page. */
export const gpuOf = (page, renderer) =>
  page.evaluate(async (kind) => {
    if (kind === 'webgpu') {
      const { vendor, architecture } = (await navigator.gpu?.requestAdapter())?.info ?? {};
      return `${vendor} ${architecture}`;
    }
    const gl = document.createElement('canvas').getContext('webgl2');
    return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
  }, renderer);
