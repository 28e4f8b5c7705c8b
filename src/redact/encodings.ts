// Secrets under an encoding. A run of encoded text is decoded and searched like any other text, and goes as a whole if
// it holds a secret. So the base64 of a certificate stays, and that of a pull secret does not.
import { endOf, matchAt, type Span, scan } from "./spans.ts";

/** Case-sensitive. Base64 of any length has a capital, which paths and digests lack. */
export const ENCODING_HINT: RegExp = /[A-Z][A-Za-z\d+/]{11}|%[\dA-Fa-f]{2}|\[\d+ \d+ \d|\{0x|7[bB]22|\\x[\da-f]{2}/;

const BASE64 = /[\w+/-]{14,}={0,2}/g;
const WRAPPED_LINE = /(?:\r?\n|\\{1,4}n)[ \t]*[A-Za-z\d+/]+={0,2}(?![^\r\n\\"'])/y;
const PERCENT_ENCODED = /[^\s"<>&?\\]{12,}/g;
const DECIMAL_BYTES = /\[\d{1,3} \d[\d ]{20,}\]?/g;
const HEX_BYTES = /\{0x[\da-fx, ]{40,}\}?|7b22[\da-f]{20,}|\\x[\da-f]{2}[\\x\da-f]{40,}/gi;

// A DER sequence that opens with a version of 0 or 1, as private keys do and certificates do not.
const DER_PRIVATE_KEY = /^30(?:82....|81..|[2-7].)02010[01](?:02|04|30)/;
const USER_AND_PASSWORD = /^[\w.@+|$-]{2,200}:(?!\/\/|\d+$)[!-~]{4,}\n?$/;

type HoldsSecret = (decoded: string) => boolean;

export function findEncoded(text: string, holdsSecret: HoldsSecret): Span[] {
  const whole = (match: RegExpExecArray, decoded: string): Span | null =>
    holdsSecret(decoded) ? [match.index, endOf(match)] : null;
  return [
    ...findBase64(text, holdsSecret),
    ...(text.includes("%")
      ? scan(text, PERCENT_ENCODED, (match) => {
          const decoded = match[0].replace(/%([\da-f]{2})/gi, (_, hex: string) => fromHex(hex));
          // A `data:` URL loses its content in any case, and keeps its type.
          return decoded === match[0] || /^data:[\w/;=.+-]{0,60},/.test(match[0]) ? null : whole(match, decoded);
        })
      : []),
    ...scan(text, DECIMAL_BYTES, (match) =>
      whole(match, Buffer.from((match[0].match(/\d+/g) ?? []).map(Number)).toString("latin1")),
    ),
    ...scan(text, HEX_BYTES, (match) =>
      whole(match, fromHex(match[0].replace(/0x(?=.\b)/g, "0").replace(/0x|[^\da-f]/gi, ""))),
    ),
  ];
}

function fromHex(hex: string): string {
  return Buffer.from(hex, "hex").toString("latin1");
}

function findBase64(text: string, holdsSecret: HoldsSecret): Span[] {
  let judgedUpTo = 0;
  return scan(text, BASE64, (match) => {
    if (match.index < judgedUpTo || !/[A-Z]/.test(match[0])) return null;
    const start = match.index + (text[match.index - 1] === "\\" ? 1 : 0);
    let end = endOf(match);
    for (let line = match[0]; line.length >= 60 && !line.endsWith("="); end += line.length) {
      line = matchAt(WRAPPED_LINE, text, end);
    }
    judgedUpTo = end;
    return isSecretBase64(text.slice(start, end).replace(/\\+n|\s/g, ""), holdsSecret) ? [start, end] : null;
  });
}

function isSecretBase64(run: string, holdsSecret: HoldsSecret): boolean {
  // Compressed data tells a reader nothing, so it goes without being unpacked.
  if (/H4sI[AC][\w+/-]{16}/.test(run)) return true;
  if (run.length >= 60 && DER_PRIVATE_KEY.test(Buffer.from(run.slice(0, 12), "base64").toString("hex"))) return true;
  // The run may have lost its beginning, or gained a prefix.
  return [0, 1, 2, 3].some((shift) => {
    const decoded = Buffer.from(run.slice(shift), "base64").toString("latin1");
    return /[ -~]{10}/.test(decoded) && (USER_AND_PASSWORD.test(decoded) || holdsSecret(decoded));
  });
}
