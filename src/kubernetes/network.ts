import { BlockList, isIP } from "node:net";

/** Whether an address lies in a network such as `10.0.0.0/16` or `fd00::/48`. Null when either is malformed. */
export function inCidr(address: string, cidr: string): boolean | null {
  const [, base = "", bits] = /^([^/]+)\/(\d{1,3})$/.exec(cidr) ?? [];
  const version = isIP(base);
  const addressVersion = isIP(address);
  if (version === 0 || addressVersion === 0 || Number(bits) > (version === 4 ? 32 : 128)) return null;
  // BlockList would find every IPv4 address in `::/0`, which is not how a dual-stack cluster routes.
  if (version === 6 && addressVersion === 4) return false;
  const network = new BlockList();
  network.addSubnet(base, Number(bits), version === 4 ? "ipv4" : "ipv6");
  return network.check(address, addressVersion === 4 ? "ipv4" : "ipv6");
}
