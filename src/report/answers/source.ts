import type { Source } from "../../result/answers.ts";

/** The folder that a must-gather names after its image and that image's digest. */
const IMAGE_FOLDER = /^.*-sha256-[\da-f]{20,}\//;

export const placeOf = ({ file, line }: Source): string => `${file}:${line}`;

export function shortPlace(source: Source, full: boolean): string {
  return full ? placeOf(source) : placeOf(source).replace(IMAGE_FOLDER, "…/");
}
