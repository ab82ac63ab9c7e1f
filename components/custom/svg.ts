// An `<img>` takes only strict XML that needs no other file. People often have an SVG that is neither.

const WHOLE_PAGE = /<(!doctype\s+html|html|body)[\s>]/i;
const XML_NAME = /^[a-z_][\w.-]*$/i;
const LINKS =
  /<(?:image|use)\b[^<>]*?href\s*=\s*["']\s*(?!data:)([^"']+)|@import\s+(?:url\()?["']?(?!["']?data:)([^"')]+)/gi;
const IDS = /\bid\s*=\s*["']?([^"'\s>]+)/g;

/**
 * Reads markup as a web page would, and writes its first SVG as XML. That supplies the namespaces, resolves HTML's
 * entities and restores the case of names. The parsed document is inert: it runs nothing and loads nothing.
 */
export function strictSvgOf(markup: string): Blob | null {
  if (WHOLE_PAGE.test(markup) || !/<svg[\s>]/i.test(markup)) return null;
  try {
    const svg = new DOMParser().parseFromString(markup, 'text/html').querySelector('svg');
    if (!svg) return null;
    // The attributes of frameworks and editors, such as `@click` and `sketch:type`, are not XML.
    for (const element of [svg, ...svg.querySelectorAll('*')]) {
      if (!XML_NAME.test(element.localName)) element.remove();
      for (const attribute of Array.from(element.attributes))
        if (!XML_NAME.test(attribute.localName)) element.removeAttributeNode(attribute);
    }
    return new Blob([new XMLSerializer().serializeToString(svg)]);
  } catch {
    // A page that requires Trusted Types forbids parsing.
    return null;
  }
}

/** The first picture, symbol or style sheet that an SVG refers to but does not hold. */
export function missingLinkOf(markup: string): string | undefined {
  const ids = new Set(Array.from(markup.matchAll(IDS), ([, id]) => `#${id}`));
  return Array.from(markup.matchAll(LINKS), ([, link, sheet]) => link ?? sheet)
    .find((link) => !ids.has(link))
    ?.slice(0, 80);
}
