import { expect, it } from "vitest";
import { MINUTE } from "../../src/base/time.ts";
import { changeRecord, changesIn } from "../../src/changes/changes.ts";
import { collect } from "../../src/collect/collect.ts";
import { corpus, hasCorpus } from "../corpus.ts";

it.skipIf(!hasCorpus)("shows what a test did to a real API server", { timeout: 60_000 }, async () => {
  const facts = await collect([`${corpus}gcp-4.18.tar.gz`], { kinds: [], logs: [] });
  const changes = changesIn(facts, { since: facts.now - 10 * MINUTE }).items.map(changeRecord);
  const edit = changes.find(({ object }) => object.kind === "APIServer");
  expect(edit).toMatchObject({ actor: "e2e.test", fields: expect.arrayContaining(["spec.servingCerts"]) });
  const { differences } = changes.find(({ summary }) => summary === "openshift-kube-apiserver got revision 18");
  const lostCertificate = { path: expect.stringMatching(/namedCertificates$/), after: null };
  expect(differences).toMatchObject([lostCertificate, lostCertificate, lostCertificate]);
  expect(changes.length).toBeLessThan(30);
});
