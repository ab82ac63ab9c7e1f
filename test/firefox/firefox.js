// Debian's Firefox on a display of its own, driven by WebDriver BiDi.
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { install, versionsOf } from '../support/hosts/debian.js';
import { startDisplay } from '../support/hosts/display.js';

const PACKAGES = [
  'firefox-esr',
  'xvfb',
  'mesa-vulkan-drivers',
  'libgl1-mesa-dri',
  'libgl1',
  'libegl1',
  'libpci3',
  'fonts-liberation',
];

/** On Linux, WebGPU is off by default, and a software driver is on its block list. */
const SOFTWARE_WEBGPU = { 'dom.webgpu.enabled': true, 'gfx.webgpu.ignore-blocklist': true };

const OFFLINE = {
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'browser.region.network.url': '',
  'browser.search.update': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.trr.mode': 5,
  'toolkit.telemetry.enabled': false,
  // Whatever those miss finds no address, and no proxy to find one for it.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
};

export async function startFirefox(sandbox) {
  install(PACKAGES);
  console.log(versionsOf(['firefox-esr', 'mesa-vulkan-drivers']));
  return launch({
    browser: 'firefox',
    executablePath: '/usr/bin/firefox-esr',
    headless: false,
    defaultViewport: { width: 760, height: 920 },
    userDataDir: join(sandbox.folder, 'profile'),
    env: await startDisplay(sandbox),
    extraPrefsFirefox: { ...SOFTWARE_WEBGPU, ...OFFLINE },
    timeout: 120_000,
    protocolTimeout: 600_000,
  });
}
