export function all<Found extends Element = HTMLElement>(selector: string, within: ParentNode = document): Found[] {
  return [...within.querySelectorAll<Found>(selector)];
}

export function one<Found extends Element = HTMLElement>(selector: string): Found | null {
  return document.querySelector<Found>(selector);
}

export function targetOf(hash: string): HTMLElement | null {
  return document.getElementById(hash.slice(1));
}

/** Also for links that are drawn later. */
export function onLinkClick(act: (hash: string, link: Element) => void): void {
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest('a[href^="#"]');
    if (link && !event.defaultPrevented) act(link.getAttribute("href") ?? "", link);
  });
}
