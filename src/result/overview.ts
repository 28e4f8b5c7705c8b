// The state of the cluster as reports show it beside the findings.

export interface Overview {
  operators: {
    name: string;
    version: string | null;
    available: boolean | null;
    degraded: boolean | null;
    progressing: boolean | null;
  }[];
  nodes: {
    name: string;
    roles: string[];
    ready: boolean | null;
    schedulable: boolean;
    kubeletVersion: string | null;
    machine: string | null;
  }[];
  machines: { name: string; role: string | null; phase: string | null; node: string | null }[];
}
