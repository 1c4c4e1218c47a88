export type Child = Node | string | undefined | false;

type Attributes = Record<string, string | number | undefined>;

/** Builds an element. A string among its children is text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children.flat());
}

export function svg(tag: string, attributes: Attributes, ...children: (Child | Child[])[]): SVGElement {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children.flat());
}

export function button(attributes: Attributes, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const made = element('button', { type: 'button', class: 'button', ...attributes }, children);
  made.addEventListener('click', onClick);
  return made;
}

/** Sets lengths in pixels. The page's security policy forbids `style` attributes, but not this. */
export function sized<Target extends HTMLElement>(target: Target, lengths: Record<string, number>): Target {
  for (const [name, length] of Object.entries(lengths)) target.style.setProperty(name, `${length}px`);
  return target;
}

function fill<Target extends Element>(target: Target, attributes: Attributes, children: Child[]): Target {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) target.setAttribute(name, String(value));
  }
  for (const child of children) if (child) target.append(child);
  return target;
}
