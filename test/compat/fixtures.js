// The Node side of the fixtures: releases/ has a folder for each release, and every build is held to all of them.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const RELEASES = 'test/compat/releases';

/** `[version, contents]` of this file, for each release that has it. */
export const released = (file) =>
  readdirSync(RELEASES)
    .filter((version) => readdirSync(`${RELEASES}/${version}`).includes(file))
    .map((version) => [version, JSON.parse(readFileSync(`${RELEASES}/${version}/${file}`, 'utf8'))]);

/** Under RECORD_RELEASE=<version>, writes a fixture of that release. It never overwrites one. */
export function recordIfAsked(file, contents) {
  const version = process.env.RECORD_RELEASE;
  if (!version) return;
  mkdirSync(`${RELEASES}/${version}`, { recursive: true });
  writeFileSync(`${RELEASES}/${version}/${file}`, JSON.stringify(contents), { flag: 'wx' });
}

/** Lets a browser test call `recordIfAsked`. */
export const releaseRecorder = {
  name: 'release-recorder',
  executeCommand({ command, payload }) {
    if (command !== 'record-release') return undefined;
    recordIfAsked(payload.file, payload.contents);
    return true;
  },
};
