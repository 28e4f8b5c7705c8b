// How the collection itself went, by what the collector left behind.
import { decodeText } from "../../base/text-file.ts";
import type { Note } from "../../result/result.ts";
import { foldersAbove, type Gather, holdsData, sideText } from "../assemble/gathers.ts";
import { isDefaultGather } from "../assemble/snapshots.ts";
import { LAYOUTS } from "../layouts/classify.ts";
import type { LayoutName } from "../layouts/layout.ts";

const FAILURE =
  /gather did not start|gather never finished|gather output not downloaded|Disk usage exceeds the volume percentage/;

export interface CollectorRun {
  method: string;
  failed: boolean;
  fellBackToInspect: boolean;
  cleaned: boolean;
  notes: Note[];
}

/** The layout that stands for several gathers: the fullest. */
export function mainLayout(gathers: Gather[]): LayoutName {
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
    order.find((name) => gathers.some((gather) => gather.layout === name)) ??
    (gathers.length > 0 && gathers.every((gather) => gather.layout === "log") ? "log" : "loose")
  );
}

export function failuresIn(gathers: Gather[]): Note[] {
  return gathers
    .flatMap((gather) => gather.sideFiles.filter(({ name }) => name === "collector-log"))
    .flatMap(({ file, bytes }) => {
      const failure = FAILURE.exec(decodeText(bytes));
      return failure ? [{ code: "gather-failed", file, message: `The collector reported "${failure[0]}".` }] : [];
    });
}

function describe(gathers: Gather[]): string {
  const layout = mainLayout(gathers);
  const description = LAYOUTS.find(({ name }) => name === layout)?.description;
  const images = gathers.filter((gather) => gather.layout === "must-gather");
  const [product, build] = images.flatMap(
    (gather) => (isDefaultGather(gather) && sideText(gather, "version")?.split("\n")) || [],
  );
  const image = product && /^\d[\w.+-]{0,99}$/.test(build ?? "") ? `, taken with ${product.slice(0, 40)} ${build}` : "";
  const others = images.length > 1 ? ` (${images.length} images)` : "";
  return `The data is ${description ?? (layout === "log" ? "bare logs" : "loose files of objects")}${image}${others}.`;
}

/** `everyGather` includes the folders around the data, where the client writes its own files. */
export function collectorRun(gathers: Gather[], everyGather: Gather[]): CollectorRun {
  const paths = new Set(gathers.flatMap((gather) => [gather.path, ...foldersAbove(gather.path)]));
  const around = everyGather.filter((gather) => paths.has(gather.path));
  const isClientFolder = (path: string): boolean =>
    /(^|\/)must-gather\.local\.[^/]*\/$/.test(path) ||
    around.some((gather) => gather.path === path && !holdsData(gather) && gather.sideFiles.length > 0);
  const fallback = gathers.find((gather) => {
    const outer = gather.path.replace(/inspect\.local\.[^/]*\/$/, "");
    return gather.layout === "inspect" && outer !== gather.path && isClientFolder(outer);
  });
  const failures = failuresIn(around);
  const notes = [...failures];
  if (fallback) {
    const message = "The gather pod failed, and the client fell back to inspecting the ClusterOperators.";
    notes.push({ code: "fell-back-to-inspect", file: fallback.path, message });
  }
  // Each run of inspect adds one line as it starts and one as it ends.
  const unfinished = gathers.filter(
    (gather) =>
      isDefaultGather(gather) && gather.stampsAreOwn && gather.stamps.length % 2 === 1 && gather.stamps.length > 1,
  );
  for (const { path } of unfinished) {
    notes.push({
      code: "gather-failed",
      file: `${path}timestamp`,
      message: "One of the collector's steps never finished.",
    });
  }
  const watermark = around.flatMap((gather) => gather.sideFiles).find(({ name }) => name === "watermark");
  if (watermark) {
    const message = "The data went through must-gather-clean: names may have been replaced, and some kinds removed.";
    notes.push({ code: "sanitized", file: watermark.file, message });
  }
  return {
    method: describe(gathers),
    failed: failures.length + unfinished.length > 0 || fallback !== undefined,
    fellBackToInspect: fallback !== undefined,
    cleaned: watermark !== undefined,
    notes,
  };
}
