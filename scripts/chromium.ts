import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from 'playwright';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
/** Chromium without its windows. It installs faster, and opens a page in a third of the time. */
const SHELL = 'chromium-headless-shell';

/** Software WebGPU, so that pictures are the same on every machine, with or without a graphics card. */
const SOFTWARE_WEBGPU = [
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-webgpu-adapter=swiftshader',
  '--use-angle=swiftshader',
];
const OFFLINE = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** The software GPU is far slower than the CPU at painting the page itself. */
const CPU_PAINTING = ['--disable-gpu-compositing', '--disable-gpu-rasterization', '--disable-accelerated-2d-canvas'];

function onPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** Ubuntu's package of the same name is only a stub for a snap, so it is Debian or nothing. */
function installFromDebian(name: string): string | undefined {
  const isDebian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (!isDebian || process.getuid?.() !== 0) return undefined;
  for (const args of [
    ['update', '-qq'],
    ['install', '-y', '-qq', '--no-install-recommends', name, 'fonts-liberation', 'fonts-dejavu-core'],
  ]) {
    spawnSync('apt-get', args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  }
  return onPath([name]);
}

function installFromPlaywright(): string {
  if (!existsSync(chromium.executablePath())) {
    execFileSync(process.execPath, ['node_modules/playwright/cli.js', 'install', 'chromium', '--no-shell'], {
      stdio: 'inherit',
    });
  }
  return chromium.executablePath();
}

/** The first of `names` that is installed. If none is, it installs the first. */
function findChromium(names: string[]): string {
  const named = process.env.CHROME_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROME_PATH is "${named}", but there is no such file.`);
  return named || (onPath(names) ?? installFromDebian(names[0]) ?? installFromPlaywright());
}

/** Finds Chromium, installing it if need be, and gives the options to launch it with. */
export function chromiumOptions(): LaunchOptions {
  return { executablePath: findChromium(NAMES), args: [...SOFTWARE_WEBGPU, ...OFFLINE] };
}

/** The same for web-test-runner, which opens many pages and takes no screenshots of them. */
export function testRunnerOptions(): LaunchOptions {
  return { executablePath: findChromium([SHELL, ...NAMES]), args: [...SOFTWARE_WEBGPU, ...OFFLINE, ...CPU_PAINTING] };
}
