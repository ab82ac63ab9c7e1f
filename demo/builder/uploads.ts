/**
 * Hands over the files that are chosen or dropped anywhere in `root`. The toy's own picker never gets them, since the
 * toy would then hold a file that no snippet or download knows of.
 */
export function onFiles(root: HTMLElement, take: (files: File[]) => void): void {
  const onInput = (event: Event): void => {
    const input = event.composedPath()[0] as HTMLInputElement;
    if (!input.files?.length) return;
    event.stopPropagation();
    take([...input.files]);
    // This also lets the same file be chosen again.
    input.value = '';
  };
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop' && event.dataTransfer.files.length > 0) take([...event.dataTransfer.files]);
  };
  root.addEventListener('input', onInput, { capture: true });
  for (const type of ['dragover', 'drop'] as const) root.addEventListener(type, onDrag, { capture: true });
}
