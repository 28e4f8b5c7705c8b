// Certificates and signing requests, as Secrets, ConfigMaps and CSRs hold them. Node reads certificates but not requests.
import { X509Certificate } from "node:crypto";
import { SocketAddress } from "node:net";
import { type DerElement, decodeDer } from "./load-asn1.cjs";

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
  const names = [...(certificate.subjectAltName ?? "").matchAll(/(?:^|, )(?:DNS:([^,]+)|IP Address:([\da-f.:]+))/gi)];
  return {
    ...readName(partsOf(certificate.subject)),
    issuer: readName(partsOf(certificate.issuer)).subject,
    notBefore: Date.parse(certificate.validFrom) || null,
    notAfter: Date.parse(certificate.validTo) || null,
    ca: certificate.ca,
    names: names.map(([, host, address = ""]) => host ?? shortForm(address)),
    request: false,
  };
}

function readRequest(der: Buffer): Certificate {
  const inside = (element: DerElement | undefined): DerElement[] => element?.sub ?? [];
  const bytesOf = (element: DerElement | undefined): Buffer =>
    element ? der.subarray(element.posContent(), element.posContent() + element.length) : Buffer.alloc(0);
  /** In a list of entries that each start with an identifier, what the one with this identifier holds. */
  const valueFor = (list: DerElement | undefined, id: string): DerElement | undefined =>
    inside(inside(inside(list).find((entry) => bytesOf(inside(entry)[0]).toString("hex") === id)).at(-1))[0];

  const [, subject, , attributes] = inside(inside(decodeDer(der))[0]);
  if (attributes?.tag.tagNumber !== 0) throw new RangeError("not a signing request");
  const parts = inside(subject)
    .flatMap(inside)
    .map(inside)
    .map(([id, value]): NamePart => [LABELS[bytesOf(id).toString("hex")] ?? "", bytesOf(value).toString()]);
  const names = inside(valueFor(valueFor(attributes, EXTENSION_REQUEST), ALTERNATIVE_NAMES)).flatMap((name) => {
    const bytes = bytesOf(name);
    if (name.tag.tagNumber === DNS_NAME) return bytes.toString();
    if (name.tag.tagNumber !== IP_ADDRESS) return [];
    return bytes.length === 4 ? bytes.join(".") : shortForm(bytes.toString("hex").replace(/(.{4})(?!$)/g, "$1:"));
  });
  return { ...readName(parts), issuer: null, notBefore: null, notAfter: null, ca: false, names, request: true };
}

const [DNS_NAME, IP_ADDRESS] = [2, 7];

// Object identifiers, as the hex of their encoding.
const EXTENSION_REQUEST = "2a864886f70d01090e";
const ALTERNATIVE_NAMES = "551d11";
const LABELS: Record<string, string> = {
  "550403": "CN",
  "550406": "C",
  "550407": "L",
  "550408": "ST",
  "55040a": "O",
  "55040b": "OU",
};

type NamePart = [label: string, text: string];

/** Node prints a name with a part on each line, or with ` + ` between parts, and escapes punctuation. */
function partsOf(printed: string | undefined): NamePart[] {
  return (printed ?? "").split(/\n| \+ /).map((part) => {
    const [label = "", ...text] = part.split("=");
    return [label, text.join("=").replace(/\\(\W)/g, "$1")];
  });
}

function readName(all: NamePart[]): Pick<Certificate, "subject" | "commonName" | "organizations"> {
  const parts = all.filter(([label]) => Object.values(LABELS).includes(label));
  const labelled = (wanted: string): string[] => parts.flatMap(([label, text]) => (label === wanted ? text : []));
  return {
    subject: parts.map((part) => part.join("=")).join(", "),
    commonName: labelled("CN").at(-1) ?? null,
    organizations: labelled("O"),
  };
}

function shortForm(address: string): string {
  return address.includes(":") ? new SocketAddress({ address, family: "ipv6" }).address : address;
}
