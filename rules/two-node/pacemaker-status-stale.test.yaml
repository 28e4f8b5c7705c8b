shared:
  - &degraded { type: PacemakerHealthCheckDegraded, status: "True", since: now-1h }

cases:
  - name: the collector has stopped
    resources: [{ kind: Etcd, name: cluster, conditions: [{ <<: *degraded, message: "Pacemaker status is stale (last updated: 2025-06-15T10:50:00Z)" }] }]
    expect: found
    findings: [{ subject: etcd, message: status is stale, advice: pacemaker-status-collector }]

  - name: a fresh report of another fault
    resources: [{ kind: Etcd, name: cluster, conditions: [{ <<: *degraded, message: Node master-1 is offline }] }]
    expect: clear

  - name: operators were not collected
    expect: unknown
