import type { Rect } from '../../src/math/space.ts';

/** The layout boxes of the text that lies over the stage, from the element's top-left corner. */
export function captionBoxes(host: HTMLElement): Rect[] {
  const captions = host.shadowRoot?.querySelectorAll<HTMLElement>('.kicker, .heading, .caption, .hint, .readouts');
  return [...(captions ?? [])]
    .filter(({ offsetHeight }) => offsetHeight > 0)
    .map((caption): Rect => {
      const box = { x: host.clientLeft, y: host.clientTop, width: caption.offsetWidth, height: caption.offsetHeight };
      for (let each: HTMLElement | null = caption; each && each !== host; each = each.offsetParent as HTMLElement) {
        box.x += each.offsetLeft;
        box.y += each.offsetTop;
      }
      return box;
    });
}
