shared:
  - &degraded { type: PacemakerHealthCheckDegraded, status: "True", since: now-1h, message: "master-1 node is unhealthy: fencing unavailable (no agents running)" }

cases:
  - name: the operator's own condition
    topology: DualReplica
    resources: [{ kind: Etcd, name: cluster, conditions: [*degraded] }]
    expect: found
    findings: [{ subject: etcd, severity: critical, message: [cannot fence master-1, no agents running] }]

  - name: only the ClusterOperator was collected
    resources:
      - kind: ClusterOperator
        name: etcd
        conditions:
          - type: Degraded
            status: "True"
            since: now-1h
            message: "NodeControllerDegraded: All master nodes are ready\nPacemakerHealthCheckDegraded: master-0 node is unhealthy: fencing unavailable (no agents running); master-1 node is unhealthy: fencing unavailable (no agents running)"
    expect: found
    findings: [{ subject: etcd, message: cannot fence master-0 and master-1 }]

  - name: it has recovered
    resources: [{ kind: Etcd, name: cluster, conditions: [{ <<: *degraded, status: "False" }] }]
    expect: clear

  - name: three masters have no Pacemaker
    topology: HighlyAvailable
    expect: clear

  - name: the degraded operator is its symptom
    resources:
      - kind: ClusterOperator
        name: etcd
        conditions: [{ type: Degraded, status: "True", since: now-1h, message: "PacemakerHealthCheckDegraded: master-1 node is unhealthy: fencing unavailable (no agents running)" }]
    expect: found
    findings: [{ subject: etcd, message: cannot fence master-1 }]
    causes: [clusteroperator-unhealthy]

  - name: operators were not collected
    topology: DualReplica
    expect: unknown
