// OpenShift versions. A pre-release such as `4.12.0-0.nightly-2022-08-09` sorts before its release.
import { compareText } from "../base/order.ts";

export interface VersionParts {
  major: number;
  minor: number;
  /** Null in `4.12`, which stands for the whole branch. */
  patch: number | null;
  prerelease: string | null;
}

export function parseVersion(text: string): VersionParts | null {
  const parts = /^v?(\d+)\.(\d+)(?:\.(\d+))?(?:-([^+\s]+))?(?:\+\S*)?$/.exec(text);
  if (!parts) return null;
  const patch = parts[3] === undefined ? null : Number(parts[3]);
  return { major: Number(parts[1]), minor: Number(parts[2]), patch, prerelease: parts[4] ?? null };
}

const compareBranches = (left: VersionParts, right: VersionParts): number =>
  left.major - right.major || left.minor - right.minor;

/** Every version of a branch equals the branch, so `4.12.3` is neither above nor below `4.12`. */
export function compareVersions(left: VersionParts, right: VersionParts): number {
  if (left.patch === null || right.patch === null) return compareBranches(left, right);
  const byNumber = compareBranches(left, right) || left.patch - right.patch;
  if (byNumber !== 0 || left.prerelease === right.prerelease) return byNumber;
  if (left.prerelease === null || right.prerelease === null) return left.prerelease === null ? 1 : -1;
  return compareText(left.prerelease, right.prerelease);
}

/** `fixes` lists the first good release per branch. An unlisted branch below the highest entry was never fixed. */
export function isUnfixed(version: VersionParts, since: VersionParts | null, fixes: VersionParts[]): boolean {
  if (since && compareVersions({ ...version, prerelease: null }, since) < 0) return false;
  const ownFix = fixes.find((fix) => compareBranches(fix, version) === 0);
  if (ownFix) return compareVersions(version, ownFix) < 0;
  return fixes.length === 0 || fixes.some((fix) => compareBranches(version, fix) < 0);
}
