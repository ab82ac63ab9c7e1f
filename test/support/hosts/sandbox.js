// A temporary folder and the programs that run in it. All are gone when the suite ends, even by Ctrl+C.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';

const START_MILLISECONDS = 60_000;

// Node runs no exit handlers when a signal ends it.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
  process.once(signal, () => process.exit(128 + constants.signals[signal]));

export class Sandbox {
  folder = mkdtempSync(join(tmpdir(), 'jelly-'));
  #running = new Set();

  constructor() {
    process.once('exit', () => {
      for (const child of this.#running) child.kill('SIGKILL');
      rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
    });
  }

  /** Starts a server, and resolves with the match once its output matches `ready`. */
  start(command, args, ready) {
    const child = spawn(command, args, { cwd: this.folder, stdio: ['ignore', 'pipe', 'pipe'] });
    child.once('spawn', () => this.#running.add(child)).once('exit', () => this.#running.delete(child));
    return new Promise((resolve, reject) => {
      let output = '';
      const fail = (why) => reject(new Error(`${command} ${why}:\n${output}`));
      setTimeout(() => fail('did not start in time'), START_MILLISECONDS).unref();
      child.once('error', reject).once('close', () => fail('stopped'));
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (text) => {
          output += text;
          const match = ready.exec(output);
          if (match) resolve(match);
        });
      }
    });
  }

  async stop() {
    await Promise.all([...this.#running].map((child) => child.kill() && once(child, 'exit')));
  }
}
