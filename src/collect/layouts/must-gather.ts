// What the gather scripts and the client write around the inspect tree.
import { IGNORED, journal, type Layout, marker, objects, rule, type SideFileName, sideFile } from "./layout.ts";

export const mustGather: Layout = {
  name: "must-gather",
  description: "a must-gather",
  rules: [
    marker(String.raw`host_service_logs/[^/]+/%_service\.log`, (unit) => journal(unit, null)),
    marker(String.raw`nodes/%/\1_logs_kubelet`, (node) => journal("kubelet", node)),
    marker("nodes/%/dmesg", (node) => journal("dmesg", node)),
    marker(String.raw`static-pods/kube-apiserver/%-(termination|startup)(?:-\d[^/]*)?\.log`, (node, part) =>
      journal(`kube-apiserver-${part}`, node),
    ),
    // The daemon copies its pod's log folder before it reboots the node.
    marker(String.raw`machine_config_termination_logs/%/(?:[^/]+/)?machine-config-daemon/\d+\.log[^/]*`, (node) =>
      journal("machine-config-daemon-shutdown", node),
    ),
    marker(String.raw`monitoring/prometheus/[^/]+/active-targets\.json`, sideFile("targets")),
    marker(String.raw`etcd_info/(member_list|endpoint_status|endpoint_health|alarm_list|object_count)\.json`, (name) =>
      sideFile(name as SideFileName),
    ),
    marker(String.raw`monitoring/(?:alerts|prometheus/rules)\.json`, sideFile("alerts")),
    marker(
      String.raw`pod_network_connectivity_check/podnetworkconnectivitychecks\.yaml`,
      objects("controlplane.operator.openshift.io", "podnetworkconnectivitychecks", null, null),
    ),
    marker(String.raw`web_hooks/(\w+webhookconfigurations)\.yaml`, (plural) =>
      objects("admissionregistration.k8s.io", plural, null, null),
    ),
    marker("version", sideFile("version")),
    marker(String.raw`(?:gather\.logs|must-gather\.logs?)`, sideFile("collector-log")),
    rule(String.raw`watermark\.txt`, sideFile("watermark")),
    rule(String.raw`monitoring/(?:prometheus|alertmanager)/.+\.(?:json|stderr)`, IGNORED),
    rule(String.raw`nodes/[^/]+/(?:sysinfo\.\w+|\w+_(?:affinities|info)\.json|podresources\.json)`, IGNORED),
    rule(
      "(?:network_logs|machine_config_(?:ondisk|termination_logs)|static-pods/kube-apiserver|host_service_logs/windows)/.+",
      IGNORED,
    ),
    rule("(?:audit_logs/.+|nodes/debug)", IGNORED),
  ],
};
