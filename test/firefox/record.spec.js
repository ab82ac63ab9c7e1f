import { after, before, describe, it } from 'node:test';
import { expect } from 'chai';
import { serveHostPage } from '../support/hosts/host-page.js';
import { Toy } from '../support/hosts/play.js';
import { Sandbox } from '../support/hosts/sandbox.js';
import { startFirefox } from './firefox.js';

/** Runs in the page. It records a press that is being worked, decodes the clip, and counts its red and blue pixels. */
async function recordAndDecode(press) {
  const recording = press.record({ seconds: 3 });
  await new Promise((resolve) => setTimeout(resolve, 1000));
  press.press();
  await press.advance(0.5);
  const clip = await recording;
  const video = Object.assign(document.createElement('video'), { src: URL.createObjectURL(clip), muted: true });
  await video.play();
  await new Promise((resolve) => video.addEventListener('ended', resolve));
  const { videoWidth: width, videoHeight: height, currentTime: seconds } = video;
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(video, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const count = (channel) =>
    data.filter((level, at) => at % 4 === channel && level - data[at - channel + 1] > 90).length;
  return { type: clip.type, seconds, red: count(0), blue: count(2) };
}

void describe('a clip in Firefox', () => {
  const sandbox = new Sandbox();
  let server, browser;

  before(async () => {
    browser = await startFirefox(sandbox);
    server = await serveHostPage();
  });

  after(async () => {
    await browser?.close();
    await server?.close();
    await sandbox.stop();
  });

  for (const renderer of ['webgpu', 'webgl2']) {
    void it(`on ${renderer} has its length, the jelly and the heading`, async () => {
      const page = await browser.newPage();
      const body = `<jelly-press renderer="${renderer}" clock="manual" quality="low" ui="heading"
        style="width: 320px; height: 320px"><h2 slot="heading" style="color: blue">Squash</h2></jelly-press>`;
      await page.goto(`${server.resolvedUrls.local[0]}?${new URLSearchParams({ body })}`);
      const press = await Toy.find(page, 'jelly-press');
      await page.mouse.click(5, 5);
      const clip = await press.run(recordAndDecode);
      await page.close();
      expect(clip.type).to.equal('video/webm');
      for (const [name, least] of Object.entries({ seconds: 2.5, red: 300, blue: 200 }))
        expect(clip[name], name).to.be.above(least);
    });
  }
});
