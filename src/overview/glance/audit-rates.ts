// The rates of requests, errors and throttling in audit logs. Memory does not grow with the logs.
import { compareText, groupBy } from "../../base/order.ts";
import { counted } from "../../base/plural.ts";
import { formatDuration, formatTime, MINUTE } from "../../base/time.ts";
import type { AuditEvent } from "../../collect/audit/audit-log.ts";
import type { Gap } from "../../collect/facts.ts";
import { periodFor, startOf } from "./over-time.ts";
import { type Cell, type Draft, percent, tenths } from "./sections.ts";

interface Counts {
  requests: number;
  /** 5xx. */
  errors: number;
  /** 429. */
  throttled: number;
  /** 401 and 403. */
  denied: number;
}

const COLUMNS = ["Requests", "Errors", "Throttled", "Denied"];
const MOST_NAMES = 20_000;
/** More than two months of minutes. */
const MOST_MINUTES = 100_000;
const SHOWN = 10;
/** Every request passes it, also those that it hands to another server. */
const FRONT = "kube-apiserver";

const none = (): Counts => ({ requests: 0, errors: 0, throttled: 0, denied: 0 });
const cellsOf = ({ requests, errors, throttled, denied }: Counts): Cell[] => [requests, errors, throttled, denied];

function sum(all: Iterable<Counts>): Counts {
  const total = none();
  for (const counts of all) for (const key of Object.keys(total) as (keyof Counts)[]) total[key] += counts[key];
  return total;
}

/** Keys past the limit are counted together under `rest`. */
class Tally<Key> extends Map<Key, Counts> {
  constructor(
    private readonly limit: number,
    private readonly rest: Key,
  ) {
    super();
  }

  add(wanted: Key, code: number): void {
    const key = this.size < this.limit || this.has(wanted) ? wanted : this.rest;
    const counts = this.get(key) ?? none();
    if (counts.requests++ === 0) this.set(key, counts);
    if (code >= 500) counts.errors++;
    else if (code === 429) counts.throttled++;
    else if (code === 401 || code === 403) counts.denied++;
  }
}

class Server {
  /** 0 holds the events without a time. */
  readonly minutes = new Tally<number>(MOST_MINUTES, 0);
  readonly users = new Tally<string>(MOST_NAMES, "(others)");
  readonly calls = new Tally<string>(MOST_NAMES, "(others)");
  first = Infinity;
  last = 0;
}

export class AuditRates {
  private readonly servers = new Map<string, Server>();

  readonly add = ({ server: name, time, user, verb, object, code }: AuditEvent): void => {
    const server = this.servers.get(name) ?? new Server();
    this.servers.set(name, server);
    server.first = Math.min(server.first, time ?? Infinity);
    server.last = Math.max(server.last, time ?? 0);
    server.minutes.add(startOf(time ?? 0, MINUTE), code);
    server.users.add(user, code);
    server.calls.add(
      `${verb} ${object ? [object.resource, object.subresource].filter(Boolean).join("/") : "(no resource)"}`,
      code,
    );
  };

  sections(gaps: readonly Gap[]): Draft[] {
    const servers = [...this.servers].sort(([left], [right]) => compareText(left, right));
    const summary: Draft = {
      id: "audit",
      heading: "Audit logs",
      columns: ["Server", ...COLUMNS, "From", "To"],
      rows: servers.map(([name, { minutes, first, last }]) => [
        name,
        ...cellsOf(sum(minutes.values())),
        ...[first, last].map((time) => (last > 0 ? formatTime(time) : "-")),
      ]),
      gaps,
    };
    const [name, main] = servers.find(([each]) => each === FRONT) ?? servers[0] ?? [];
    if (!main) return [summary];
    const note = `Errors are 5xx, throttled is 429, and denied is 401 or 403. The tables below are those of ${name}.`;
    return [
      { ...summary, note },
      overTime(main),
      top("audit-users", "Busiest users", "User", main.users, ({ requests }) => requests),
      top("audit-calls", "Most frequent calls", "Call", main.calls, ({ requests }) => requests),
      top("audit-errors", "Calls that fail", "Call", main.calls, ({ errors }) => errors),
      top("audit-throttled", "Users that are throttled", "User", main.users, ({ throttled }) => throttled),
      top("audit-denied", "Users that are denied", "User", main.users, ({ denied }) => denied),
    ];
  }
}

function overTime({ minutes, first, last }: Server): Draft {
  const timed = [...minutes].filter(([minute]) => minute > 0).sort(([left], [right]) => left - right);
  const period = periodFor([first, last]);
  const rows = [...groupBy(timed, ([minute]) => startOf(minute, period))].map(([start, group]) => {
    const { requests, errors, throttled } = sum(group.map(([, counts]) => counts));
    const seconds = Math.max(1, (Math.min(start + period, last) - Math.max(start, first)) / 1000);
    const rates = [
      tenths(requests / seconds),
      errors,
      percent(errors, requests),
      throttled,
      percent(throttled, requests),
    ];
    return [formatTime(start), requests, ...rates];
  });
  const [worst, counts] = timed.reduce((a, b) => (trouble(b[1]) > trouble(a[1]) ? b : a), [0, none()]);
  const peak = `The worst minute was ${formatTime(worst)}, with ${counted(counts.errors, "error")} and ${counted(counts.throttled, "throttled request")}.`;
  return {
    id: "audit-over-time",
    heading: "Errors and throttling over time",
    text: rows.length > 0 ? `Each row counts ${formatDuration(period)}.${worst > 0 ? ` ${peak}` : ""}` : undefined,
    columns: ["From", "Requests", "Per second", "Errors", "Errors %", "Throttled", "Throttled %"],
    rows,
  };
}

const trouble = ({ errors, throttled }: Counts): number => errors + throttled;

function top(id: string, heading: string, what: string, tally: Tally<string>, by: (counts: Counts) => number): Draft {
  const rows = [...tally]
    .filter(([, counts]) => by(counts) > 0)
    .sort(([leftName, left], [rightName, right]) => by(right) - by(left) || compareText(leftName, rightName))
    .slice(0, SHOWN)
    .map(([name, counts]) => [...cellsOf(counts), name]);
  return { id, heading, columns: [...COLUMNS, what], rows };
}
