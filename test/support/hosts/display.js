/** Starts an X display of its own, and gives the environment of a browser that shows on it and lives in the sandbox. */
export async function startDisplay(sandbox) {
  const [, display] = await sandbox.start(
    'Xvfb',
    ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1200x24'],
    /^(\d+)\n/m,
  );
  return { PATH: process.env.PATH, HOME: sandbox.folder, TMPDIR: sandbox.folder, DISPLAY: `:${display}` };
}
