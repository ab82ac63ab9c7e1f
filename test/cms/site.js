// A WordPress site of its own, on loopback: Debian's files, a fresh database, and PHP's web server.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { install, isInstalled, versionsOf } from '../support/hosts/debian.js';
import { Sandbox } from '../support/hosts/sandbox.js';

/** A block theme and a classic one. */
export const THEMES = ['twentytwentythree', 'twentytwentyone'];

const PACKAGES = [
  'wordpress',
  ...THEMES.map((theme) => `wordpress-theme-${theme}`),
  'mariadb-server-core',
  'mariadb-client',
  'php-cli',
  'php-mysql',
  'php-xml',
];
const ROLES = ['editor', 'author', 'contributor'];

const run = (command, args) => execFileSync(command, args, { encoding: 'utf8', stdio: 'pipe' });

function installPackages() {
  const hadApache = isInstalled('apache2');
  install(PACKAGES);
  // WordPress's package brings Apache, which is not used here and would start at the next boot.
  if (!hadApache && isInstalled('apache2')) run('/usr/sbin/update-rc.d', ['apache2', 'disable']);
  console.log(versionsOf(['wordpress', 'mariadb-server-core', 'php-cli']));
}

/** The database listens only on a socket in the sandbox, which no other user can enter. */
async function startDatabase(sandbox) {
  const socket = join(sandbox.folder, 'database.sock');
  const options = ['--no-defaults', `--datadir=${join(sandbox.folder, 'database')}`, `--user=${userInfo().username}`];
  run('mariadb-install-db', [...options, '--auth-root-authentication-method=normal', '--skip-test-db']);
  await sandbox.start(
    '/usr/sbin/mariadbd',
    [...options, `--socket=${socket}`, '--skip-networking'],
    /ready for connections/,
  );
  run('mariadb', ['--no-defaults', `--socket=${socket}`, '--user=root', '--execute=CREATE DATABASE wordpress']);
  return socket;
}

export class Site {
  /** Every user has this password, and their role as their name. */
  password = randomUUID();
  #sandbox = new Sandbox();
  #root = join(this.#sandbox.folder, 'site');
  #log = join(this.#sandbox.folder, 'php.log');

  async start() {
    installPackages();
    const socket = await startDatabase(this.#sandbox);
    // Debian's own configuration is the system's, and its files link to other packages by relative paths.
    run('cp', ['--recursive', '--dereference', '/usr/share/wordpress', this.#root]);
    for (const file of ['offline.php', 'slow-gpu.php'])
      cpSync(new URL(file, import.meta.url), join(this.#root, 'wp-content/mu-plugins', file));
    cpSync('dist', join(this.#root, 'jelly'), { recursive: true });
    [this.url] = await this.#sandbox.start(
      'php',
      ['-S', '127.0.0.1:0', '-t', this.#root],
      /http:\/\/127\.0\.0\.1:\d+(?=\))/,
    );
    this.#configure(socket);
    this.php(
      `require ABSPATH . 'wp-admin/includes/upgrade.php';
      wp_install('A stock site', 'administrator', 'administrator@example.com', false, '', '${this.password}');
      foreach (${JSON.stringify(ROLES)} as $role) wp_insert_user(['user_login' => $role, 'user_pass' => '${this.password}', 'role' => $role]);`,
      `define('WP_INSTALLING', true);`,
    );
  }

  #configure(socket) {
    const constants = {
      DB_HOST: `localhost:${socket}`,
      DB_NAME: 'wordpress',
      DB_USER: 'root',
      DB_PASSWORD: '',
      DB_CHARSET: 'utf8mb4',
      WP_HOME: this.url,
      WP_SITEURL: this.url,
      FS_METHOD: 'direct',
      WP_HTTP_BLOCK_EXTERNAL: true,
      DISABLE_WP_CRON: true,
      AUTOMATIC_UPDATER_DISABLED: true,
      WP_DEBUG: true,
      WP_DEBUG_DISPLAY: false,
      WP_DEBUG_LOG: this.#log,
    };
    const defines = Object.entries(constants).map(([name, value]) => `define('${name}', ${JSON.stringify(value)});`);
    writeFileSync(
      join(this.#root, 'wp-config.php'),
      ['<?php', ...defines, `$table_prefix = 'wp_';`, `require_once ABSPATH . 'wp-settings.php';`].join('\n'),
    );
  }

  /** Runs PHP with WordPress loaded. */
  php(code, beforeLoading = '') {
    return run('php', [
      '-r',
      `$_SERVER['HTTP_HOST'] = '${new URL(this.url).host}'; ${beforeLoading} require '${this.#root}/wp-load.php'; ${code}`,
    ]);
  }

  useTheme(theme) {
    this.php(`switch_theme('${theme}');`);
  }

  /** Sets the site's language. `update_option` would refuse it, since the site has no translations of WordPress. */
  useLocale(locale) {
    this.php(`$wpdb->replace($wpdb->options, ['option_name' => 'WPLANG', 'option_value' => '${locale}']);`);
  }

  /** PHP's notices, warnings and errors so far. */
  log() {
    return existsSync(this.#log) ? readFileSync(this.#log, 'utf8').split('\n') : [];
  }

  stop() {
    return this.#sandbox.stop();
  }
}
