const POLL_MILLISECONDS = 4;

export const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));

/**
 * Resolves once the GPU has done all that it was given, or the context is lost. Any query would wait for that too, and
 * freeze the page meanwhile.
 */
export async function whenIdle(gl: WebGL2RenderingContext): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!fence) return;
  gl.flush();
  do await pause();
  while (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED);
  gl.deleteSync(fence);
}
