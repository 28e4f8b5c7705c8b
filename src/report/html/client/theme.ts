import { one } from "./dom.ts";

const KEY = "must-analyze-theme";

/** A page in a sandboxed frame, as CI systems show it, may not touch the storage. */
function stored(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // The choice then lasts until the page is closed.
  }
}

export function restoreTheme(): void {
  stored((storage) => {
    const theme = storage.getItem(KEY);
    if (theme) document.documentElement.dataset.theme = theme;
  });
}

export function enableTheme(): void {
  const { dataset } = document.documentElement;
  one("#theme")?.addEventListener("click", () => {
    const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    const theme = isDark ? "light" : "dark";
    dataset.theme = theme;
    stored((storage) => storage.setItem(KEY, theme));
  });
}
