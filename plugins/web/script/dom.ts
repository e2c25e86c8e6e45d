/** Making and finding elements. Text only ever goes in as text. */
type Child = Node | string | false | undefined;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

export function element(id: string): HTMLElement;
export function element<T extends HTMLElement>(id: string, kind: new () => T): T;
export function element(id: string, kind: new () => HTMLElement = HTMLElement): HTMLElement {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has lost its element "${id}"`);
  return found;
}

/** Leaves equal text alone, so that a screen reader does not say it again. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

const filledFrom = new WeakMap<Element, string>();

/** Makes the children anew only if `source` has changed, so that focus and scrolling last. Returns
 * whether it did. */
export function fill(parent: Element, source: unknown, children: () => Child[]): boolean {
  const signature = JSON.stringify(source);
  if (filledFrom.get(parent) === signature) return false;
  filledFrom.set(parent, signature);
  parent.replaceChildren(...children().filter((child) => child !== false && child !== undefined));
  return true;
}
