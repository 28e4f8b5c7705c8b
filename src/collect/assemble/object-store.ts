// The objects of an input, of any kind. Those that the plan asked for were parsed during the scan; the files of all
// others are parsed here, and only those that may hold what is asked for.
import { compareText, groupBy } from "../../base/order.ts";
import { keyOfKind, kindOfPlural, resourceKey } from "../../kubernetes/kind-names.ts";
import type { KindName } from "../../kubernetes/kinds.ts";
import type { KindInInput, ObjectLook, Resource } from "../facts.ts";
import type { UnreadFile } from "../scan/unread-files.ts";
import type { Gather } from "./gathers.ts";
import { memoize, once } from "./memoize.ts";
import { bestOf, type Copy, copiesIn, distinct, typeKey } from "./merge-objects.ts";

export interface Unread {
  gather: Gather;
  file: UnreadFile;
}

const LIST_KIND = /^\s*"?kind"?: ?"?(\w+)List\b/m;

const keyOf = ({ file: { role } }: Unread): string => resourceKey(role.group, role.plural);
const idOf = (namespace: string | null, name: string): string => `${namespace ?? ""}/${name}`;

/** The kind that the files of one plural hold. */
function kindIn(files: Unread[]): string | null {
  const bySize = files.map(({ file }) => file).sort((left, right) => left.size - right.size);
  for (const file of bySize) {
    const kind =
      kindOfPlural(file.role.group, file.role.plural)?.kind ??
      (file.role.name === null ? LIST_KIND.exec(file.bytes()?.toString("latin1") ?? "")?.[1] : null) ??
      file.read()?.resources[0]?.kind;
    if (kind) return kind;
  }
  return null;
}

export class ObjectStore {
  private readonly parsed: Map<string, Copy[]>;
  private readonly unreadByKey: Map<string, Unread[]>;
  private readonly named = new Map<object, Map<string, Copy[]>>();

  constructor(private readonly gathers: Gather[]) {
    const copies = gathers.flatMap((gather) => gather.objectFiles.flatMap((file) => copiesIn(gather, file)));
    this.parsed = groupBy(copies, ({ resource }) => typeKey(resource));
    this.unreadByKey = groupBy(
      gathers.flatMap((gather) => gather.unread.map((file) => ({ gather, file }))),
      keyOf,
    );
  }

  /** By `typeKey`: the objects that were parsed during the scan. */
  readonly scanned: (type: string) => Resource[] = memoize(String, (type: string) =>
    distinct(this.parsed.get(type) ?? []),
  );

  private readonly scannedByNamespace = memoize(String, (type: string) =>
    groupBy(this.scanned(type), ({ namespace }) => namespace),
  );

  private readonly kindOfKey = memoize(String, (key: string) => kindIn(this.unreadByKey.get(key) ?? []));

  private readonly unreadOfKind = memoize(typeKey, (kind: KindName): Unread[] => {
    const guessed = this.unreadByKey.get(keyOfKind(kind));
    if (guessed) return guessed;
    const ofGroup = [...this.unreadByKey].filter(([key]) => key.startsWith(resourceKey(kind.group, "")));
    return ofGroup.flatMap(([key, files]) => (this.kindOfKey(key) === kind.kind ? files : []));
  });

  private readonly unreadByPlace = memoize(typeKey, (kind: KindName) =>
    groupBy(this.unreadOfKind(kind), ({ file: { role } }) => idOf(role.namespace, role.name ?? "")),
  );

  /** The files of a kind that were not parsed during the scan. */
  unread(kind: KindName, namespace?: string): Unread[] {
    const files = this.unreadOfKind(kind);
    return namespace ? files.filter(({ file: { role } }) => (role.namespace ?? namespace) === namespace) : files;
  }

  /** Sorted by namespace and name. */
  all(kind: KindName, namespace?: string): Resource[] {
    const type = typeKey(kind);
    const unread = this.unread(kind, namespace);
    if (unread.length === 0)
      return namespace ? (this.scannedByNamespace(type).get(namespace) ?? []) : this.scanned(type);
    const copies = [...(this.parsed.get(type) ?? []), ...unread.flatMap(copiesOf)];
    return distinct(
      copies.filter(({ resource }) => typeKey(resource) === type && (!namespace || resource.namespace === namespace)),
    );
  }

  one(kind: KindName, namespace: string | null, name: string): Resource | null {
    const [type, id] = [typeKey(kind), idOf(namespace, name)];
    const scanned = this.parsed.get(type);
    const places = new Set([id, idOf(namespace, ""), idOf(null, ""), idOf(null, name)]);
    const copies = [
      ...(scanned ? this.namedIn(scanned, () => scanned, id) : []),
      ...[...places]
        .flatMap((place) => this.unreadByPlace(kind).get(place) ?? [])
        .flatMap((unread) => this.namedIn(unread, () => copiesOf(unread), id)),
    ].filter(({ resource }) => typeKey(resource) === type);
    return copies.length > 0 ? bestOf(copies) : null;
  }

  /** Sorted by group, kind, namespace and name. */
  search(look: ObjectLook): Resource[] {
    const found = [...this.parsed.keys()].flatMap((type) => this.scanned(type).filter(look.object));
    const inUnread = new Map<string, Resource>();
    for (const unread of [...this.unreadByKey.values()].flat()) {
      if (!look.file(unread.file.role, () => unread.file.bytes() ?? Buffer.alloc(0))) continue;
      for (const { resource } of copiesOf(unread)) {
        if (look.object(resource))
          inUnread.set(`${typeKey(resource)} ${idOf(resource.namespace, resource.name)}`, resource);
      }
    }
    // A file that was passed over may hold a newer copy.
    const best = [...found, ...inUnread.values()].flatMap((resource) => {
      const kind = { group: resource.group, kind: resource.kind, plural: null };
      if (this.unreadOfKind(kind).length === 0) return resource;
      const winner = this.one(kind, resource.namespace, resource.name);
      return winner && (winner === resource || look.object(winner)) ? winner : [];
    });
    return [...new Set(best)].sort(
      (left, right) =>
        compareText(left.group, right.group) ||
        compareText(left.kind, right.kind) ||
        compareText(left.namespace ?? "", right.namespace ?? "") ||
        compareText(left.name, right.name),
    );
  }

  /** Files that are over the memory budget, or that the scan was told to skip. */
  dropped(): Unread[] {
    return [...this.unreadByKey.values()].flat().filter(({ file }) => !file.isKept);
  }

  readonly kinds: () => KindInInput[] = once(() => {
    const kinds = new Map<string, KindInInput>();
    const add = (group: string, kind: string, plural: string | undefined, namespace: string | null): void => {
      const type = typeKey({ group, kind });
      const known = kinds.get(type);
      kinds.set(type, {
        group: type.slice(0, type.indexOf("/")),
        kind,
        plural: plural ?? known?.plural ?? keyOfKind({ group, kind }).replace(/^.*\//, ""),
        namespaced: namespace !== null || (known?.namespaced ?? false),
      });
    };
    for (const { role, resources } of this.gathers.flatMap(({ objectFiles }) => objectFiles)) {
      const listed = role && kindOfPlural(role.group, role.plural);
      if (listed) add(listed.group, listed.kind, listed.plural, role.namespace);
      for (const one of role ? resources.slice(0, 1) : resources) add(one.group, one.kind, role?.plural, one.namespace);
    }
    for (const [key, files] of this.unreadByKey) {
      const kind = this.kindOfKey(key);
      if (kind)
        for (const { role } of files.map(({ file }) => file)) add(role.group, kind, role.plural, role.namespace);
    }
    return [...kinds].sort(([left], [right]) => compareText(left, right)).map(([, kind]) => kind);
  });

  private namedIn(holder: object, copies: () => Copy[], id: string): Copy[] {
    const byId = this.named.get(holder) ?? groupBy(copies(), ({ resource }) => idOf(resource.namespace, resource.name));
    this.named.set(holder, byId);
    return byId.get(id) ?? [];
  }
}

function copiesOf({ gather, file }: Unread): Copy[] {
  const parsed = file.read();
  return parsed ? copiesIn(gather, parsed) : [];
}
