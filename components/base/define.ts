/** Registers an element, unless there is no registry (a server) or another copy of the script got there first. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (typeof customElements !== 'undefined' && !customElements.get(tag)) customElements.define(tag, element);
}
