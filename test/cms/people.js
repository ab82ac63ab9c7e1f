// The site's users and its readers, each in a browser context of their own.
import { after, afterEach, before } from 'node:test';
import { expect } from 'chai';
import { createJiti } from 'jiti';
import { chromium } from 'playwright';
import { cutStudy, Toy } from '../support/hosts/play.js';
import { Site } from './site.js';

const { chromiumOptions } = await createJiti(import.meta.url).import('../../scripts/chromium.ts');

export const DESKTOP = { width: 1280, height: 1000 };
export const PHONE = { width: 390, height: 1100 };
/** Attributes that keep a software GPU's work small. */
export const SLOW_GPU = 'clock="manual" quality="low"';

export const block = (name, content) => `<!-- wp:${name} -->\n${content}\n<!-- /wp:${name} -->\n\n`;
export const paragraph = (text) => block('paragraph', `<p>${text}</p>`);

export const site = new Site();
let browser;
/** What went wrong in a reader's browser during this test. */
const faults = [];

/**
 * Starts the site for the suite that calls this, and fails any test in which a reader meets an error or is sent
 * outside.
 */
export function useSite() {
  before(async () => {
    await site.start();
    browser = await chromium.launch(chromiumOptions());
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(faults.splice(0)).to.deep.equal([]);
  });
  after(async () => {
    await browser?.close();
    await site.stop();
  });
}

async function newPage(viewport) {
  const context = await browser.newContext({ viewport, baseURL: site.url });
  context.setDefaultTimeout(120_000);
  await context.route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => {
      faults.push(`A request for ${route.request().url()}`);
      return route.abort();
    },
  );
  // Without this, WordPress redirects to its own logo.
  await context.route('**/favicon.ico', (route) => route.fulfill({ status: 204 }));
  return context.newPage();
}

export async function newReader(viewport = DESKTOP) {
  const page = await newPage(viewport);
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  return page;
}

export async function read({ link }, viewport) {
  const page = await newReader(viewport);
  await page.goto(link);
  return page;
}

/** The reader cuts the page's melon in two, and the page hears of it. */
export async function expectCut(page) {
  const study = await Toy.find(page, 'jelly-study');
  await cutStudy(study);
  expect((await study.heard()).map(([type, detail]) => [type, detail.pieces])).to.deep.equal([['jelly-cut', 2]]);
  return study;
}

export async function signIn(role) {
  const page = await newPage(DESKTOP);
  await page.request.post('/wp-login.php', { form: { log: role, pwd: site.password }, maxRedirects: 0 });
  const nonce = await (await page.request.get('/wp-admin/admin-ajax.php?action=rest-nonce')).text();
  /** Posts to the REST API, as the block editor does, so that WordPress filters by this user's role. */
  const send = async (route, options) =>
    (await page.request.post(`/?rest_route=/wp/v2/${route}`, { ...options, headers: { 'X-WP-Nonce': nonce } })).json();
  const save = async (route, data) => {
    const saved = await send(route, { data });
    expect(saved, saved.message).to.have.property('id');
    return saved;
  };
  return {
    page,
    send,
    save,
    publish: (content) => save('posts', { title: 'Something sweet', content, status: 'publish' }),
  };
}
