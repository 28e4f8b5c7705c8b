// The demo gather as files and as objects, for tests that deliver it in other ways.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { archivedFilesOf, DEMO, FIXTURES, filesOf, readFixtures } from "../../scripts/fixture-gathers.ts";

export const fixtures = readFixtures();
export const fixtureNamed = (name) => fixtures.find((fixture) => fixture.name === name);
export const demoPath = join(FIXTURES, `${DEMO}.tar.gz`);
export const demoArchive = readFileSync(demoPath);
export const demoFiles = archivedFilesOf(fixtureNamed(DEMO));

/** A fixture's objects, and its logs with the container that wrote each. */
export function contentsOf(fixture) {
  const files = [...filesOf(fixture)];
  const objects = files.filter(([path]) => path.endsWith(".yaml")).flatMap(([, text]) => parse(text).items ?? []);
  const logs = files.flatMap(([path, text]) => {
    const [, namespace, pod, container, part] =
      /^namespaces\/(.+)\/pods\/(.+?)\/(.+?)\/.+\/(\w+)\.log$/.exec(path) ?? [];
    return pod ? { namespace, pod, container, previous: part === "previous", text } : [];
  });
  return { objects, logs };
}

/** All that a finding says, less the files that it cites. */
export const withoutFiles = (findings) =>
  findings.map((finding) => ({ ...finding, evidence: finding.evidence.map(({ file, ...rest }) => rest) }));
