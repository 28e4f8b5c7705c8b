// Certificates and signing requests, as Secrets, ConfigMaps and CSRs hold them. Node reads certificates but not
// requests, so a request's subject and names come from a short walk through its DER.
import { X509Certificate } from "node:crypto";

export interface Certificate {
  /** Such as `O=system:nodes, CN=system:node:worker-0`. */
  subject: string;
  commonName: string | null;
  organizations: string[];
  issuer: string | null;
  notBefore: number | null;
  notAfter: number | null;
  ca: boolean;
  /** The DNS names and IP addresses that it is for. */
  names: string[];
  /** A signing request, which has no issuer and no dates. */
  request: boolean;
}

const PEM_BLOCK = /-----BEGIN (?:NEW )?CERTIFICATE( REQUEST)?-----([^-]*)-----END/g;

/** Reads a PEM bundle, or the base64 of one. Invalid blocks are skipped. */
export function readCertificates(text: string): Certificate[] {
  const pem = text.includes("-----BEGIN") ? text : Buffer.from(text, "base64").toString("latin1");
  return [...pem.matchAll(PEM_BLOCK)].flatMap(([, request, body = ""]) => {
    const der = Buffer.from(body, "base64");
    try {
      return [request ? readRequest(der) : readCertificate(der)];
    } catch {
      return [];
    }
  });
}

function readCertificate(der: Buffer): Certificate {
  const certificate = new X509Certificate(der);
  const fields = inside(inside(elements(der)[0])[0]);
  // The version is optional, and moves the other fields.
  const [, , issuer, , subject] = fields.slice(fields[0]?.tag === FIRST_OPTIONAL ? 1 : 0);
  const extensions = fields.find((field) => field.tag === EXTENSIONS);
  return {
    ...readName(subject),
    issuer: readName(issuer).subject,
    notBefore: Date.parse(certificate.validFrom) || null,
    notAfter: Date.parse(certificate.validTo) || null,
    ca: certificate.ca,
    names: extensions ? alternativeNames(inside(extensions)[0]) : [],
    request: false,
  };
}

function readRequest(der: Buffer): Certificate {
  const [version, subject, , attributes] = inside(inside(elements(der)[0])[0]);
  if (version?.tag !== INTEGER || attributes?.tag !== FIRST_OPTIONAL) throw new RangeError("not a signing request");
  const extensions = valueFor(attributes, EXTENSION_REQUEST);
  const names = extensions ? alternativeNames(inside(extensions)[0]) : [];
  return { ...readName(subject), issuer: null, notBefore: null, notAfter: null, ca: false, names, request: true };
}

const [INTEGER, DNS_NAME, IP_ADDRESS, FIRST_OPTIONAL, EXTENSIONS] = [0x02, 0x82, 0x87, 0xa0, 0xa3];

// Object identifiers, as the hex of their encoding.
const EXTENSION_REQUEST = "2a864886f70d01090e";
const ALTERNATIVE_NAMES = "551d11";
const NAME_PARTS: Record<string, string> = {
  "550403": "CN",
  "550406": "C",
  "550407": "L",
  "550408": "ST",
  "55040a": "O",
  "55040b": "OU",
};

function readName(name: Element | undefined): Pick<Certificate, "subject" | "commonName" | "organizations"> {
  const parts = inside(name)
    .flatMap(inside)
    .map(inside)
    .map(([id, value]) => ({ label: NAME_PARTS[id?.body.toString("hex") ?? ""], text: value?.body.toString() ?? "" }))
    .filter((part) => part.label);
  return {
    subject: parts.map((part) => `${part.label}=${part.text}`).join(", "),
    commonName: parts.findLast((part) => part.label === "CN")?.text ?? null,
    organizations: parts.filter((part) => part.label === "O").map((part) => part.text),
  };
}

function alternativeNames(extensions: Element | undefined): string[] {
  const extension = valueFor(extensions, ALTERNATIVE_NAMES);
  if (!extension) return [];
  return inside(inside(extension)[0]).flatMap(({ tag, body }) => {
    if (tag === DNS_NAME) return [body.toString()];
    if (tag !== IP_ADDRESS) return [];
    if (body.length === 4) return [body.join(".")];
    // A URL's host is the canonical short form.
    return [new URL(`http://[${body.toString("hex").replace(/(.{4})(?!$)/g, "$1:")}]`).hostname.slice(1, -1)];
  });
}

interface Element {
  tag: number;
  body: Buffer;
}

/** In a list of entries that each start with an identifier, the value of the one with this identifier. */
function valueFor(list: Element | undefined, id: string): Element | undefined {
  return inside(list)
    .map(inside)
    .find((entry) => entry[0]?.body.toString("hex") === id)
    ?.at(-1);
}

function inside(element: Element | undefined): Element[] {
  if (!element) throw new RangeError("a DER element is missing");
  return elements(element.body);
}

function elements(der: Buffer): Element[] {
  const found: Element[] = [];
  for (let offset = 0; offset < der.length; ) {
    const short = der.readUInt8(offset + 1);
    const lengthBytes = short < 0x80 ? 0 : short - 0x80;
    const start = offset + 2 + lengthBytes;
    const end = start + (short < 0x80 ? short : der.readUIntBE(offset + 2, lengthBytes));
    if (end > der.length) throw new RangeError("a DER element is cut off");
    found.push({ tag: der.readUInt8(offset), body: der.subarray(start, end) });
    offset = end;
  }
  return found;
}
