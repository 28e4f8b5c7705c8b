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
    causedBy: [clusteroperator-unhealthy]

  - name: lesser and pending alerts
    alerts:
      - { name: Watchdog, severity: none }
      - { name: WidgetWarm, severity: warning }
      - { name: WidgetOnFire, severity: critical, state: pending }
    expect: clear

  - name: alerts were not collected
    expect: unknown
