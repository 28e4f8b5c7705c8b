// What the reader has chosen to see. Each entry of the history holds it, so Back and reload restore the controls and
// the rows together. The address is left to say which finding or object is open.
import type { Period } from "../timeline/plot.ts";

export interface State {
  search: string;
  /** A severity or a status of findings. */
  show: string;
  /** The tables that show only the rows that need a look. */
  narrowed: string[];
  zoom: Period | null;
}

export class Store {
  state: State = history.state ?? { search: "", show: "", narrowed: [], zoom: null };
  private readonly watchers: ((state: State) => void)[] = [];

  constructor() {
    // A link adds an entry with no state, which takes over the present one.
    addEventListener("popstate", () => this.choose(history.state ?? {}));
    this.choose({});
  }

  watch(watcher: (state: State) => void): void {
    this.watchers.push(watcher);
    watcher(this.state);
  }

  choose(change: Partial<State>): void {
    this.show(change);
    history.replaceState(this.state, "");
  }

  /** Leaves the history's entry as it is, for a link that is about to add one. */
  show(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    for (const watcher of this.watchers) watcher(this.state);
  }
}
