shared:
  - &degraded { type: PacemakerHealthCheckDegraded, status: "True", since: now-1d, message: "Cluster is unhealthy: Cluster is in maintenance mode" }
  - &etcd { kind: Etcd, name: cluster }

cases:
  - name: the whole cluster
    resources: [{ <<: *etcd, conditions: [*degraded] }]
    expect: found
    findings: [{ subject: etcd, severity: warning, message: maintenance mode, advice: maintenance-mode=false }]

  - name: a node in standby
    resources: [{ <<: *etcd, conditions: [{ <<: *degraded, message: "master-0 node is unhealthy: in standby mode, Etcd is stopped" }] }]
    expect: found
    findings: [{ subject: etcd, severity: critical, message: in standby mode, advice: unstandby master-0 }]

  - name: work has just begun
    resources: [{ <<: *etcd, conditions: [{ <<: *degraded, since: now-10m }] }]
    expect: clear
    tooNew: [{ subject: etcd }]

  - name: operators were not collected
    expect: unknown
