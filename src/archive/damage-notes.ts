import { compareText } from "../base/order.ts";
import type { Damage } from "./damage.ts";
import type { ArchiveNote, ReadOutcome } from "./entry.ts";

const MOST_NOTES = 100;

/** Gathers what went wrong in one input, in a bounded number of notes. */
export class DamageNotes {
  private readonly notes: ArchiveNote[] = [];
  private readonly noted = new WeakSet<Damage>();
  private unlisted = 0;
  private links = 0;
  private firstLink: string | null = null;

  constructor(private readonly inputName: string) {}

  /** The same damage surfaces in each layer around it. The first, innermost one knows best which file it hit. */
  damaged(damage: Damage, path: string): void {
    if (this.noted.has(damage)) return;
    this.noted.add(damage);
    this.lost(damage.code, path, damage.message);
  }

  /** An empty path stands for the input itself. */
  lost(code: string, path: string, message: string): void {
    if (this.notes.length < MOST_NOTES) this.notes.push({ code, file: path || this.inputName, message });
    else this.unlisted++;
  }

  skippedLink(path: string): void {
    this.links++;
    if (this.firstLink === null || compareText(path, this.firstLink) < 0) this.firstLink = path;
  }

  outcome(): ReadOutcome {
    const notes = [...this.notes];
    if (this.unlisted > 0) {
      const message = `Data was lost in ${this.unlisted} more places, which are not listed.`;
      notes.push({ code: "corrupt-archive", file: this.inputName, message });
    }
    if (this.links > 0) {
      const which = this.links === 1 ? "This link was" : `This link and ${this.links - 1} more were`;
      notes.push({ code: "link-skipped", file: this.firstLink, message: `${which} not followed.` });
    }
    return { cutOff: this.notes.length > 0, notes };
  }
}
