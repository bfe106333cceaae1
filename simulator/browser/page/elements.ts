// Finding and making the page's elements.

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** One of the drawings in page.html. */
export function drawing(name: string): SVGSVGElement {
  const space = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(space, "svg");
  svg.appendChild(document.createElementNS(space, "use")).setAttribute("href", `#${name}`);
  return svg;
}

/** Enter in one of its fields does the same as its button. A sandbox may forbid real forms. */
export function onSubmit(fields: HTMLElement, button: HTMLElement, action: () => void): void {
  button.onclick = action;
  fields.onkeydown = (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
}
