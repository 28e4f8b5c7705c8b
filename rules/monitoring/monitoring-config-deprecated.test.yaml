shared:
  - &config
    kind: ConfigMap
    namespace: openshift-monitoring
    name: cluster-monitoring-config
    data: { config.yaml: "k8sPrometheusAdapter:\n  nodeSelector: {role: infra}\n" }

cases:
  - name: the adapter is still configured
    version: 4.17.3
    resources: [*config]
    expect: found
    findings: [{ subject: cluster-monitoring-config, message: k8sPrometheusAdapter, advice: metricsServer }]

  - name: only the alert tells
    alerts: [{ name: ClusterMonitoringOperatorDeprecatedConfig, labels: { field: k8sPrometheusAdapter.dedicatedServiceMonitors } }]
    expect: found
    findings: [{ subject: cluster-monitoring-config, message: dedicatedServiceMonitors }]

  - name: this release still runs the adapter
    version: 4.15.9
    resources: [*config]
    expect: clear

  - name: nothing was collected
    expect: unknown
