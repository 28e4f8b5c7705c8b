// How much a report shows. A format with a size limit renders with less and less until it fits.

export interface Limits {
  /** Findings named in the tree. */
  listed: number;
  /** Findings shown with their message and evidence. */
  detailed: number;
  /** Pieces of evidence for a root cause; a symptom gets half as many. */
  evidence: number;
  /** Items of any other list: notes, reasons, subjects, references. */
  items: number;
  /** Characters of any one text. */
  text: number;
}

export const UNLIMITED: Limits = {
  listed: Infinity,
  detailed: Infinity,
  evidence: Infinity,
  items: Infinity,
  text: Infinity,
};

const LEAST: Limits = { listed: 3, detailed: 1, evidence: 1, items: 1, text: 120 };

/** The fullest rendering of fewer than `most` bytes. Texts are cut last, since advice is of no use in halves. */
export function fitted(most: number, start: Limits, renderWith: (limits: Limits) => string): string {
  let share = 1;
  for (;;) {
    const part = (key: keyof Limits, slack: number): number =>
      Math.max(LEAST[key], Math.ceil(start[key] * Math.min(1, share * slack)));
    const limits = {
      listed: part("listed", 2),
      detailed: part("detailed", 1),
      evidence: part("evidence", 1.5),
      items: part("items", 1.5),
      text: part("text", 6),
    };
    const report = renderWith(limits);
    const excess = Buffer.byteLength(report) / most;
    if (excess < 1 || share < 0.001) return report;
    // Size grows with both the number of items and the length of each.
    share *= Math.min(0.8, excess ** -0.5);
  }
}
