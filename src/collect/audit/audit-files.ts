import { gap } from "../coverage/gaps.ts";
import type { Gap } from "../facts.ts";

/** `master-0-audit.log.gz`, or a rotated `audit-2025-01-31T10-00-00.000.log`. Not the log of a host's auditd. */
export function isAuditLog(path: string): boolean {
  return /(?:^|[/_-])audit(?:-\d[^/]*)?\.log(?:\.gz)?$/.test(path) && !/(?:^|\/)log\/audit\/[^/]+$/.test(path);
}

export const NO_AUDIT_LOGS: Gap = gap(
  "no audit logs were collected",
  "oc adm must-gather -- /usr/bin/gather_audit_logs",
);

export const AUDIT_LOGS_IN_A_PIPE: Gap = gap("audit logs are not read from a pipe, so give the input as a file", null);
