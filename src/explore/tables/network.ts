import type { JsonObject } from "../../base/json.ts";
import {
  AGE,
  conditionOf,
  field,
  firstThree,
  formatLabels,
  formatSelector,
  listAt,
  NONE,
  type Printers,
  textAt,
  textsAt,
  valueAt,
  WIDE,
} from "./cells.ts";

function balancers(object: JsonObject): string[] {
  const addresses = listAt(object, "status.loadBalancer.ingress").map(
    (one) => textAt(one, "ip") || textAt(one, "hostname"),
  );
  return [...new Set(addresses.filter(Boolean))].sort();
}

function externalAddresses(service: JsonObject): string {
  const [type, own] = [textAt(service, "spec.type"), textsAt(service, "spec.externalIPs")];
  if (type === "ExternalName") return textAt(service, "spec.externalName");
  return type === "LoadBalancer" ? [...balancers(service), ...own].join(",") || "<pending>" : own.join(",") || NONE;
}

function servicePorts(service: JsonObject): string {
  const ports = listAt(service, "spec.ports").map(
    (port) =>
      `${textAt(port, "port")}${port.nodePort ? `:${textAt(port, "nodePort")}` : ""}/${textAt(port, "protocol") || "TCP"}`,
  );
  return ports.join(",") || NONE;
}

function endpoints(object: JsonObject): string {
  const subsets = listAt(object, "subsets");
  const all = subsets.flatMap((subset) => {
    const hosts = listAt(subset, "addresses").map((address) => textAt(address, "ip"));
    const ports = listAt(subset, "ports").map((port) => textAt(port, "port"));
    if (ports.length === 0) return hosts;
    return ports.flatMap((port) => hosts.map((host) => `${host.includes(":") ? `[${host}]` : host}:${port}`));
  });
  return subsets.length === 0 ? NONE : firstThree(all);
}

function routeHost(route: JsonObject): string {
  const wanted = textAt(route, "spec.host");
  if (valueAt(route, "status.ingress") === null) return wanted;
  const verdicts = listAt(route, "status.ingress").map((one) => ({
    host: textAt(one, "host"),
    verdict: conditionOf(one, "Admitted", "conditions"),
  }));
  const admitted = verdicts.filter(({ verdict }) => verdict?.status === "True").map(({ host }) => host);
  const rejected = verdicts.filter(({ verdict }) => verdict?.status === "False");
  if (admitted.length === 0) return rejected.length > 0 ? textAt(rejected.at(-1)?.verdict, "reason") : "Pending";
  const host = admitted.includes(wanted) ? wanted : (admitted.at(-1) ?? wanted);
  if (rejected.length > 0) return `${host} ... ${rejected.length} rejected`;
  return admitted.length > 1 ? `${host} ... ${admitted.length - 1} more` : host;
}

function routeServices(route: JsonObject): string {
  const backends = [valueAt(route, "spec.to"), ...listAt(route, "spec.alternateBackends")];
  const total = backends.reduce<number>((sum, backend) => sum + Number(textAt(backend, "weight")), 0);
  const names = backends.map((backend) => {
    const [name, weight] = [textAt(backend, "name"), textAt(backend, "weight")];
    if (weight === "" || (backends.length === 1 && total > 0)) return name;
    return `${name}(${total > 0 ? Math.floor((Number(weight) * 100) / total) : 0}%)`;
  });
  return names.join(",");
}

function termination(route: JsonObject): string {
  const [tls, insecure] = [
    textAt(route, "spec.tls.termination"),
    textAt(route, "spec.tls.insecureEdgeTerminationPolicy"),
  ];
  return insecure ? `${tls || "default"}/${insecure}` : tls;
}

export const NETWORK_PRINTERS: Printers = {
  "/Service": [
    ["TYPE", field("spec.type", "ClusterIP")],
    ["CLUSTER-IP", field("spec.clusterIP", NONE)],
    ["EXTERNAL-IP", externalAddresses],
    ["PORT(S)", servicePorts],
    AGE,
    ["SELECTOR", (service) => formatLabels(valueAt(service, "spec.selector")), WIDE],
  ],
  "/Endpoints": [["ENDPOINTS", endpoints], AGE],
  "discovery.k8s.io/EndpointSlice": [
    ["ADDRESSTYPE", field("addressType")],
    [
      "PORTS",
      (slice) =>
        firstThree(listAt(slice, "ports").map((port) => textAt(port, "port") || textAt(port, "name") || "*")) ||
        "<unset>",
    ],
    [
      "ENDPOINTS",
      (slice) => firstThree(listAt(slice, "endpoints").flatMap((one) => textsAt(one, "addresses"))) || "<unset>",
    ],
    AGE,
  ],
  "networking.k8s.io/IngressClass": [
    ["CONTROLLER", field("spec.controller")],
    [
      "PARAMETERS",
      (object) => {
        const [kind, group, name] = ["kind", "apiGroup", "name"].map((part) =>
          textAt(object, `spec.parameters.${part}`),
        );
        return name ? `${kind}${group && `.${group}`}/${name}` : NONE;
      },
    ],
    AGE,
  ],
  "networking.k8s.io/Ingress": [
    ["CLASS", field("spec.ingressClassName", NONE)],
    [
      "HOSTS",
      (ingress) => firstThree(listAt(ingress, "spec.rules").flatMap((rule) => textAt(rule, "host") || [])) || "*",
    ],
    ["ADDRESS", (ingress) => balancers(ingress).join(",")],
    ["PORTS", (ingress) => (listAt(ingress, "spec.tls").length > 0 ? "80, 443" : "80")],
    AGE,
  ],
  "networking.k8s.io/NetworkPolicy": [
    ["POD-SELECTOR", (policy) => formatSelector(valueAt(policy, "spec.podSelector"))],
    AGE,
  ],
  "route.openshift.io/Route": [
    ["HOST/PORT", routeHost],
    ["PATH", field("spec.path")],
    ["SERVICES", routeServices],
    ["PORT", field("spec.port.targetPort", "<all>")],
    ["TERMINATION", termination],
    ["WILDCARD", field("spec.wildcardPolicy")],
  ],
};
