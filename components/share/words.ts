/** Characters that touch on one line, and so are shaped together. The box is in viewport pixels. */
interface Run {
  text: string;
  left: number;
  right: number;
  readonly top: number;
  readonly height: number;
  isRightToLeft: boolean;
}

/** Browsers round the boxes of characters, so two that touch may seem this many pixels apart. */
const SLACK = 1.1;
/** A computed `rgb()`, `color()` or the like. */
const COLOUR = /\b(?:rgba?|color|(?:ok)?l(?:ab|ch))\([^)]*\)/;

/** Reads where the browser has put a text's characters, which settles line breaks, alignment and mixed directions. */
function runsOf(node: Text, isRightToLeft: boolean): Run[] {
  const runs: Run[] = [];
  const range = new Range();
  let end = -1;
  for (const { 0: text, index } of node.data.matchAll(/\S/gu)) {
    range.setStart(node, index);
    range.setEnd(node, index + text.length);
    // A character that starts a line may also have a box at the end of the line before.
    const box = [...range.getClientRects()].at(-1);
    if (!box) continue;
    const { left, right, top, height } = box;
    const run = index === end ? runs.at(-1) : undefined;
    end = index + text.length;
    if (run && Math.abs(top - run.top) < height / 3 && left < run.right + SLACK && right > run.left - SLACK) {
      if (left < run.left - SLACK) run.isRightToLeft = true;
      else if (right > run.right + SLACK) run.isRightToLeft = false;
      run.text += text;
      run.left = Math.min(run.left, left);
      run.right = Math.max(run.right, right);
    } else runs.push({ text, left, right, top, height, isRightToLeft });
  }
  return runs;
}

function paintText(context: CanvasRenderingContext2D, node: Text, style: CSSStyleDeclaration, zoom: number): void {
  const { fontStyle, fontWeight, fontStretch, fontSize, fontFamily, color, letterSpacing, textTransform } = style;
  // A canvas takes no percentage for the width of a font.
  const stretch = parseFloat(fontStretch) < 100 ? 'condensed' : '';
  context.font = `${fontStyle} ${fontWeight} ${stretch} ${fontSize} ${fontFamily}`;
  context.letterSpacing = `${parseFloat(letterSpacing) || 0}px`;
  // Letters that are filled with a gradient get its first colour.
  context.fillStyle = style.backgroundClip === 'text' ? (COLOUR.exec(style.backgroundImage)?.[0] ?? color) : color;
  context.strokeStyle = style.webkitTextStrokeColor;
  const outline = parseFloat(style.webkitTextStrokeWidth);
  context.lineWidth = outline;
  for (const run of runsOf(node, style.direction === 'rtl')) {
    const text = textTransform === 'uppercase' ? run.text.toUpperCase() : run.text;
    context.save();
    context.direction = run.isRightToLeft ? 'rtl' : 'ltr';
    context.textAlign = 'left';
    const { width, fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = context.measureText(text);
    context.transform((run.right - run.left) / width, 0, 0, zoom, run.left, run.top + run.height / 2);
    context.fillText(text, 0, (ascent - descent) / 2);
    if (outline > 0) context.strokeText(text, 0, (ascent - descent) / 2);
    context.restore();
  }
}

/**
 * Paints an element's background colour and its words, slotted ones included, as the page shows them. The context takes
 * viewport pixels, and `zoom` is how much the page's transforms enlarge the element.
 */
export function paintWords(context: CanvasRenderingContext2D, element: Element, zoom: number): void {
  const style = getComputedStyle(element);
  if (style.display === 'none' || style.visibility !== 'visible' || style.opacity === '0') return;
  const { x, y, width, height } = element.getBoundingClientRect();
  context.save();
  context.globalAlpha *= Number(style.opacity);
  context.fillStyle = style.backgroundColor;
  context.beginPath();
  context.roundRect(x, y, width, height, parseFloat(style.borderTopLeftRadius) * zoom);
  if (style.backgroundClip !== 'text') context.fill();
  // A clip cannot be scrolled, so the words of a box that scrolls are shrunk until they all fit.
  if (style.overflowY === 'auto' && element.scrollHeight > element.clientHeight) {
    const fit = element.clientHeight / element.scrollHeight;
    context.transform(fit, 0, 0, fit, (x + width / 2) * (1 - fit), y * (1 - fit) + element.scrollTop * zoom * fit);
  }
  const slotted = element.localName === 'slot' ? (element as HTMLSlotElement).assignedNodes() : [];
  for (const child of slotted.length > 0 ? slotted : element.childNodes) {
    if (child.nodeType === Node.TEXT_NODE) paintText(context, child as Text, style, zoom);
    else if (child.nodeType === Node.ELEMENT_NODE) paintWords(context, child as Element, zoom);
  }
  context.restore();
}
