// Installs the Debian packages that an optional suite needs.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

/** Debian asks this script before it starts a newly installed service. 101 means "do not". */
const SERVICE_POLICY = '/usr/sbin/policy-rc.d';

const query = (name, format) =>
  spawnSync('dpkg-query', ['--show', `--showformat=${format}`, name], { encoding: 'utf8' }).stdout;
const aptGet = (...args) =>
  execFileSync('apt-get', args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });

export const isInstalled = (name) => query(name, '${db:Status-Status}') === 'installed';

export const versionsOf = (names) => names.map((name) => `${name} ${query(name, '${Version}')}`).join(', ');

function withoutServices(action) {
  // A policy that is already there is the owner's choice.
  if (existsSync(SERVICE_POLICY)) return action();
  writeFileSync(SERVICE_POLICY, '#!/bin/sh\nexit 101\n', { mode: 0o755 });
  try {
    return action();
  } finally {
    rmSync(SERVICE_POLICY);
  }
}

export function install(names) {
  const isDebian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (!isDebian)
    throw new Error(`This suite runs Debian's own packages (${names.join(', ')}), and this system is not Debian.`);
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  const args = ['install', '--no-install-recommends', ...missing];
  if (process.getuid() !== 0)
    throw new Error(`This suite needs packages that only root can install. As root, run: apt-get ${args.join(' ')}`);
  aptGet('update', '-qq');
  withoutServices(() => aptGet('-y', '-qq', ...args));
}
