// How the collection itself went, by what the collector left behind.
import { decodeText } from "../base/text-file.ts";
import type { Note } from "../result/result.ts";
import { LAYOUTS } from "./layouts/classify.ts";
import type { LayoutName } from "./layouts/layout.ts";
import { foldersAbove, holdsData, type Root, sideText } from "./roots.ts";
import { isDefaultGather } from "./snapshots.ts";

const FAILURE =
  /gather did not start|gather never finished|gather output not downloaded|Disk usage exceeds the volume percentage/;

export interface CollectorRun {
  method: string;
  failed: boolean;
  fellBackToInspect: boolean;
  cleaned: boolean;
  notes: Note[];
}

/** The layout that stands for several roots: the fullest. */
export function mainLayout(roots: Root[]): LayoutName {
  const order: LayoutName[] = [
    "hypershift-dump",
    "must-gather",
    "gather-extra",
    "bootstrap-bundle",
    "inspect",
    "support-bundle",
    "cluster-info-dump",
    "insights",
  ];
  return (
    order.find((name) => roots.some((root) => root.layout === name)) ??
    (roots.length > 0 && roots.every((root) => root.layout === "log") ? "log" : "loose")
  );
}

export function failuresIn(roots: Root[]): Note[] {
  return roots
    .flatMap((root) => root.sideFiles.filter(({ name }) => name === "collector-log"))
    .flatMap(({ file, bytes }) => {
      const failure = FAILURE.exec(decodeText(bytes));
      return failure ? [{ code: "gather-failed", file, message: `The collector reported "${failure[0]}".` }] : [];
    });
}

function describe(roots: Root[]): string {
  const layout = mainLayout(roots);
  const description = LAYOUTS.find(({ name }) => name === layout)?.description;
  const images = roots.filter((root) => root.layout === "must-gather");
  const [product, build] = images.flatMap(
    (root) => (isDefaultGather(root) && sideText(root, "version")?.split("\n")) || [],
  );
  const image = product && /^\d[\w.+-]{0,99}$/.test(build ?? "") ? `, taken with ${product.slice(0, 40)} ${build}` : "";
  const others = images.length > 1 ? ` (${images.length} images)` : "";
  return `The data is ${description ?? (layout === "log" ? "bare logs" : "loose files of objects")}${image}${others}.`;
}

/** `everyRoot` includes the folders around the data, where the client writes its own files. */
export function collectorRun(roots: Root[], everyRoot: Root[]): CollectorRun {
  const paths = new Set(roots.flatMap((root) => [root.path, ...foldersAbove(root.path)]));
  const around = everyRoot.filter((root) => paths.has(root.path));
  const isClientFolder = (path: string): boolean =>
    /(^|\/)must-gather\.local\.[^/]*\/$/.test(path) ||
    around.some((root) => root.path === path && !holdsData(root) && root.sideFiles.length > 0);
  const fallback = roots.find((root) => {
    const outer = root.path.replace(/inspect\.local\.[^/]*\/$/, "");
    return root.layout === "inspect" && outer !== root.path && isClientFolder(outer);
  });
  const failures = failuresIn(around);
  const notes = [...failures];
  if (fallback) {
    const message = "The gather pod failed, and the client fell back to inspecting the ClusterOperators.";
    notes.push({ code: "fell-back-to-inspect", file: fallback.path, message });
  }
  // Each run of inspect adds one line as it starts and one as it ends.
  const unfinished = roots.filter(
    (root) => isDefaultGather(root) && root.stampsAreOwn && root.stamps.length % 2 === 1 && root.stamps.length > 1,
  );
  for (const { path } of unfinished) {
    notes.push({
      code: "gather-failed",
      file: `${path}timestamp`,
      message: "One of the collector's steps never finished.",
    });
  }
  const watermark = around.flatMap((root) => root.sideFiles).find(({ name }) => name === "watermark");
  if (watermark) {
    const message = "The data went through must-gather-clean: names may be stand-ins, and some kinds removed.";
    notes.push({ code: "sanitized", file: watermark.file, message });
  }
  return {
    method: describe(roots),
    failed: failures.length + unfinished.length > 0 || fallback !== undefined,
    fellBackToInspect: fallback !== undefined,
    cleaned: watermark !== undefined,
    notes,
  };
}
