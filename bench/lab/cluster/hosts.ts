// The lab's six hosts. Their addresses, and those of all pods, are on the loopback device of a private network namespace.
import { execFileSync } from "node:child_process";

export interface Host {
  name: string;
  role: "master" | "worker";
  zone: string;
  address: string;
}

export const HOSTS: Host[] = (["master", "worker"] as const).flatMap((role, row) =>
  ["a", "b", "c"].map((zone, index) => ({
    name: `${role}-${index}`,
    role,
    zone: `zone-${zone}`,
    address: `10.0.${row}.${10 + index}`,
  })),
);
export const MASTERS = HOSTS.filter(({ role }) => role === "master");
export const WORKERS = HOSTS.filter(({ role }) => role === "worker");

/** The one API server runs on master-0. */
export const API_ADDRESS = "10.0.0.10";
export const API_URL = `https://${API_ADDRESS}:6443`;
export const ETCD_URLS = MASTERS.map(({ address }) => `http://${address}:2379`).join(",");

export function podAddress(serial: number): string {
  return `10.128.${Math.floor(serial / 250)}.${(serial % 250) + 2}`;
}

export function setUpNetwork(): void {
  const commands = [
    "link set lo up",
    ...HOSTS.map(({ address }) => `address add ${address}/32 dev lo`),
    "route add local 10.128.0.0/16 dev lo",
  ];
  execFileSync("ip", ["-batch", "-"], { input: commands.join("\n") });
}
