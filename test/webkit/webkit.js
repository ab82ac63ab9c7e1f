// Debian's WebKitGTK on a display of its own, driven by WebDriver.
import { WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { globSync } from 'tinyglobby';
import { install, versionsOf } from '../support/hosts/debian.js';
import { startDisplay } from '../support/hosts/display.js';
import { Page } from './page.js';

const PACKAGES = ['webkit2gtk-driver', 'xvfb', 'libgl1-mesa-dri', 'libegl-mesa0', 'libgles2', 'fonts-liberation'];
const LOOPBACK = '127.0.0.1';

export async function startWebKit(sandbox) {
  install(PACKAGES);
  console.log(versionsOf(['webkit2gtk-driver', 'libgl1-mesa-dri']));
  const port = await findFreePort(LOOPBACK);
  const service = new DriverService('/usr/bin/WebKitWebDriver', {
    hostname: LOOPBACK,
    port,
    args: [`--host=${LOOPBACK}`, `--port=${port}`],
    env: await startDisplay(sandbox),
  });
  const [binary] = globSync('*/webkit2gtk-4.1/MiniBrowser', { cwd: '/usr/lib', absolute: true });
  const driver = await WebDriver.createSession(
    new Executor(new HttpClient(await service.start())),
    { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } },
    () => service.kill(),
  );
  await driver.manage().setTimeouts({ script: 600_000 });
  return { newPage: () => new Page(driver), close: () => driver.quit() };
}
