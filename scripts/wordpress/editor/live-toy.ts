// Keeps a running element in step with the server's markup for it.

const loadedDocuments = new WeakSet<Document>();

/** The editor's canvas may be an iframe, and each document has custom elements of its own. */
function loadScripts(canvas: Document): void {
  if (loadedDocuments.has(canvas)) return;
  loadedDocuments.add(canvas);
  // In order, and with the add-ons first.
  for (const src of jellyEditor.scripts.toReversed())
    canvas.head.append(Object.assign(canvas.createElement('script'), { src, async: false }));
}

/** Shows a block's toy in a container. The last one is changed in place, so that a new heading keeps the jelly. */
export function showToy(container: HTMLElement, markup: string): void {
  const canvas = container.ownerDocument;
  loadScripts(canvas);
  const wanted = new DOMParser().parseFromString(markup, 'text/html').querySelector('.wp-block-jelly-elements-toy > *');
  if (!wanted) return;
  const last = container.firstElementChild;
  const toy = last?.localName === wanted.localName ? last : canvas.createElement(wanted.localName);
  for (const name of toy.getAttributeNames()) if (!wanted.hasAttribute(name)) toy.removeAttribute(name);
  for (const { name, value } of wanted.attributes) if (toy.getAttribute(name) !== value) toy.setAttribute(name, value);
  toy.replaceChildren(...wanted.childNodes);
  if (toy !== last) container.replaceChildren(toy);
}
