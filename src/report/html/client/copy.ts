import { all } from "./dom.ts";

const CONFIRM_MS = 1500;

export function enableCopying(): void {
  for (const button of all("[data-copy], [data-link]")) {
    const text = (): string => button.dataset.copy ?? new URL(`#${button.dataset.link}`, location.href).href;
    const label = button.textContent;
    button.setAttribute("aria-live", "polite");
    button.addEventListener("click", async () => {
      button.textContent = (await copy(text())) ? "Copied" : "Could not copy";
      button.focus();
      setTimeout(() => button.replaceChildren(label ?? ""), CONFIRM_MS);
    });
  }
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served over plain http, as CI artifacts often are, has no clipboard API.
    const field = document.createElement("textarea");
    field.value = text;
    document.activeElement?.after(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    return copied;
  }
}
