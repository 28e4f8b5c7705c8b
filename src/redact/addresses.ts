// Stand-ins for IP and MAC addresses, from ranges that no network uses. IPv4 addresses that share a /16 or a /24 still
// do, and keep their last number, so that a subnet still reads as one.
import { isIPv4, isIPv6 } from "node:net";
import { ESCAPE, numbering } from "./stand-ins.ts";

const after = (forbidden: string): string => `(?:(?<!${forbidden})|(?<=${ESCAPE}))`;
const MAC = new RegExp(
  String.raw`${after(String.raw`[a-z\d%]|\b[\da-f]{2}[:-]`)}[\da-f]{2}(:|-|%3A)(?:[\da-f]{2}\1){4}[\da-f]{2}(?![a-z\d]|\1[\da-f]{2}\b)`,
  "gi",
);
const IPV6 = new RegExp(
  String.raw`${after(String.raw`[\w%]|%\w`)}(?:[\da-f]{0,4}(?::|%3A)){2,8}[\da-f]{0,4}(?!\w|\.\d)`,
  "gi",
);
const DASHED_IPV6 = /(?<![a-z\d])(?:2[\da-f]|f[cde])[\da-f]{2}(?:-[\da-f]{0,4}){2,7}(?![a-z\d])/g;
const IPV4 = new RegExp(
  String.raw`${after(String.raw`[A-Za-z\d%]|\d\.|%\w`)}\d{1,3}(\.|-|%2[Ee])\d{1,3}\1\d{1,3}\1\d{1,3}(?!\d)`,
  "g",
);

// These are the same everywhere, and what they mean matters.
const WELL_KNOWN = /^(?:0\.|127\.|169\.254\.|22[4-9]\.|2[3-5]\d\.|168\.63\.129\.16$)/;

/** `release` is the cluster's version: four numbers that begin like it are a version too. */
export function createAddressAnonymizer(release: string | null): (text: string) => string {
  const [macNumber, ipv6Number, networkNumber] = [numbering(), numbering(), numbering()];
  const subnets = new Map<number, (subnet: string) => number>();
  const minor = /^\d+\.\d+\./.exec(release ?? "")?.[0];

  const mac = (found: string, separator: string): string => {
    const digits = found.toLowerCase().replace(/%3a|[:-]/g, "");
    if (/^(?:020000|0{12}|f{12})/.test(digits)) return found;
    return `020000${macNumber(digits).toString(16).padStart(6, "0")}`.replace(/(..)(?!$)/g, `$1${separator}`);
  };

  const ipv6 = (found: string, separator: string): string => {
    const address = found.replaceAll(separator, ":");
    // A colon can end the sentence, and a port can follow without brackets.
    const whole = [address, address.replace(/:\d*$/, "")].find((candidate) => isIPv6(candidate));
    if (!whole || !/\d/.test(whole) || /^(?:::1?|2001:db8::[\da-f]+|ff0.*)$/i.test(whole)) return found;
    const standIn = `2001:db8::${ipv6Number(new URL(`http://[${whole}]`).hostname).toString(16)}`;
    return (standIn + address.slice(whole.length)).replaceAll(":", separator);
  };

  const ipv4 = (found: string, separator: string, offset: number, text: string): string => {
    const parts = found.split(separator);
    const address = parts.join(".");
    const before = text.slice(Math.max(0, offset - 20), offset);
    const rest = text.slice(offset + found.length, offset + found.length + 20);
    if (!isIPv4(address) || WELL_KNOWN.test(address)) return found;
    const isPrivate = /^(?:10|172|192|100)\./.test(address);
    if (separator === "-" && !isPrivate && !/(?:ip|ec2|host)-$/.test(before) && !/^\.[a-z]/.test(rest)) return found;
    if (separator === "." && ((minor && address.startsWith(minor)) || isVersion(before, rest, isPrivate))) return found;
    const network = networkNumber(`${parts[0]}.${parts[1]}`);
    const subnetNumber = subnets.get(network) ?? numbering();
    subnets.set(network, subnetNumber);
    const subnet = parts[2] === "0" ? 0 : subnetNumber(parts[2] ?? "");
    return [240 + (network >> 8), network & 255, subnet, parts[3]].join(separator);
  };

  return (text) =>
    text
      .replace(MAC, mac)
      .replace(IPV6, (found) => ipv6(found, /%3a/i.exec(found)?.[0] ?? ":"))
      .replace(DASHED_IPV6, (found) => ipv6(found, "-"))
      .replace(IPV4, ipv4);
}

function isVersion(before: string, rest: string, isPrivate: boolean): boolean {
  if (/(?:version|release|firmware|kernel|chrome)\W{1,4}$/i.test(before)) return true;
  return !isPrivate && /^(?:\.\d{1,3}(?![.\w])|[.-](?:\d+\.)?(?:el\d|rc|fc\d|alpha|beta)|\+)/.test(rest);
}
