import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { DAY } from "../../src/base/time.ts";
import { readCertificates } from "../../src/kubernetes/certificates.ts";

// Both were made with `openssl req`, and their keys thrown away.
const [authority, request] = ["authority.crt", "node.csr"].map((name) =>
  readFileSync(new URL(name, import.meta.url), "utf8"),
);

it("reads a certificate", () => {
  const notBefore = Date.parse("2026-12-25T06:52:16Z");
  expect(readCertificates(authority)).toEqual([
    {
      subject: "O=Example, Inc, CN=test-ca",
      commonName: "test-ca",
      organizations: ["Example, Inc"],
      issuer: "O=Example, Inc, CN=test-ca",
      notBefore,
      notAfter: notBefore + 365 * DAY,
      ca: true,
      names: ["api.example.com", "192.0.2.1", "2001:db8::1"],
      request: false,
    },
  ]);
});

it("reads a signing request from base64", () => {
  expect(readCertificates(Buffer.from(request).toString("base64"))).toEqual([
    {
      subject: "O=system:nodes, CN=system:node:worker-0",
      commonName: "system:node:worker-0",
      organizations: ["system:nodes"],
      issuer: null,
      notBefore: null,
      notAfter: null,
      ca: false,
      names: ["worker-0", "192.0.2.7"],
      request: true,
    },
  ]);
});

it("skips the damaged blocks of a bundle", () => {
  const damaged = [authority, request].map((pem) => pem.split("\n").toSpliced(2, 1).join("\n"));
  expect(readCertificates([authority, ...damaged, request].join("")).map((item) => item.request)).toEqual([
    false,
    true,
  ]);
  expect(readCertificates("1234 bytes long")).toEqual([]);
});
