cases:
  - name: two alerts of one name
    alerts:
      - { name: WidgetOnFire, severity: critical, since: now-20m, message: It burns., labels: { node: worker-a }, annotations: { runbook_url: "https://example.com/fire" } }
      - { name: WidgetOnFire, severity: critical, since: now-10m, labels: { node: worker-b } }
    expect: found
    findings:
      - subject: WidgetOnFire
        message: WidgetOnFire has been firing for 20m (node=worker-a; node=worker-b). It burns.
        advice: Follow https://example.com/fire

  - name: it only confirms an unavailable operator
    alerts: [{ name: ClusterOperatorDown, severity: critical, since: now-20m, labels: { name: dns } }]
    resources: [{ kind: ClusterOperator, name: dns, conditions: [{ type: Available, status: False, since: now-30m }] }]
    expect: found
    findings: [{ subject: ClusterOperatorDown, message: "firing for 20m (name=dns)" }]
    causedBy: [clusteroperator-unhealthy]

  - name: it is about the namespace of a workload that gets no pods
    alerts: [{ name: CheckoutSlow, severity: critical, labels: { namespace: shop } }]
    resources: [{ kind: Deployment, namespace: shop, name: cart, conditions: [{ type: ReplicaFailure, status: True, message: "exceeded quota: small" }] }]
    expect: found
    findings: [{ subject: CheckoutSlow, message: "firing for 1h (namespace=shop)" }]
    causedBy: [resource-quota-blocks-pods]

  - name: it is about the namespace of a degraded operator
    alerts: [{ name: CoreDNSPanicking, severity: critical, labels: { namespace: openshift-dns } }]
    resources: [{ kind: ClusterOperator, name: dns, conditions: [{ type: Degraded, status: True, since: now-1h }] }]
    expect: found
    findings: [{ subject: CoreDNSPanicking, message: "firing for 1h (namespace=openshift-dns)" }]
    causedBy: [clusteroperator-unhealthy]

  - name: it is about a node that is short of disk
    alerts: [{ name: NodeRAIDDegraded, severity: critical, labels: { instance: worker-a, namespace: openshift-monitoring } }]
    resources:
      - { kind: Node, name: worker-a, conditions: [{ type: DiskPressure, status: True, since: now-1h }] }
      - { kind: ClusterOperator, name: monitoring, conditions: [{ type: Degraded, status: True, since: now-1h }] }
    expect: found
    findings: [{ subject: NodeRAIDDegraded, message: "firing for 1h (instance=worker-a" }]
    causedBy: [node-disk-pressure]

  - name: an alert about a node only comes from the monitoring stack
    alerts: [{ name: NodeRAIDDegraded, severity: critical, labels: { instance: worker-a, namespace: openshift-monitoring } }]
    resources: [{ kind: ClusterOperator, name: monitoring, conditions: [{ type: Degraded, status: True, since: now-1h }] }]
    expect: found
    findings: [{ subject: NodeRAIDDegraded, message: "firing for 1h (instance=worker-a" }]
    unrelated: [clusteroperator-unhealthy]

  - name: lesser and pending alerts
    alerts:
      - { name: Watchdog, severity: none }
      - { name: WidgetWarm, severity: warning }
      - { name: WidgetOnFire, severity: critical, state: pending }
    expect: clear

  - name: alerts were not collected
    expect: unknown
