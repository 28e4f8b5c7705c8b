shared:
  - &degraded { type: PacemakerHealthCheckDegraded, status: "True", since: now-25m, message: Node master-1 is offline }
  - &etcd { kind: Etcd, name: cluster, conditions: [*degraded] }

cases:
  - name: a node is offline
    resources: [*etcd]
    expect: found
    findings: [{ subject: master-1, message: [runs on one node, master-1 is offline] }]

  - name: fencing did not succeed
    resources: [{ <<: *etcd, conditions: [{ <<: *degraded, message: "master-1 node is unhealthy: unclean state (fencing/communication issue)" }] }]
    expect: found
    findings: [{ subject: master-1, message: not confirmed that it is powered off, advice: Do not start etcd by hand }]

  - name: it reboots for an update
    platform: BareMetal
    topology: DualReplica
    resources:
      - *etcd
      - kind: Node
        name: master-1
        annotations: { machineconfiguration.openshift.io/state: Working }
        spec: { unschedulable: true }
        conditions: [{ type: Ready, status: Unknown, since: now-24m }]
    expect: clear

  - name: operators were not collected
    expect: unknown
