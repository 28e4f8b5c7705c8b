shared:
  - &degraded
    type: Degraded
    status: True
    since: now-12m
    message: "EtcdMembersDegraded: 2 of 3 members are available, master-1 is unhealthy"
  - &operator { kind: ClusterOperator, name: etcd, conditions: [*degraded] }
  - &master
    kind: Node
    name: master-1
    labels: { node-role.kubernetes.io/master: "" }
    status: { addresses: [{ type: InternalIP, address: 10.0.0.5 }] }
    conditions: [{ type: Ready, status: True, since: now-9d }]
  - &members
    [{ name: master-0 }, { name: master-1, healthy: false, error: context deadline exceeded }, { name: master-2 }]

cases:
  - name: its container does not run
    resources:
      - *operator
      - *master
      - kind: Pod
        name: etcd-master-1
        namespace: openshift-etcd
        status: { containerStatuses: [{ name: etcd, state: { waiting: { reason: CrashLoopBackOff } } }] }
    expect: found
    findings:
      [{ subject: master-1, severity: critical, message: "2 of 3 members are available. Its node is ready, but" }]

  - name: its node is down
    resources: [*operator, { <<: *master, conditions: [{ type: Ready, status: Unknown, since: now-15m }] }]
    etcd: *members
    expect: found
    findings: [{ subject: master-1, message: Its node is not ready }]
    causedBy: [control-plane-node-down]

  - name: the operator's own resource names an unstarted member by address
    resources:
      - *master
      - kind: Etcd
        name: cluster
        conditions:
          - type: EtcdMembersDegraded
            status: True
            since: now-1h
            message: 2 of 3 members are available, NAME-PENDING-10.0.0.5 has not started
    expect: found
    findings: [{ subject: master-1, message: unhealthy }]

  - name: only etcdctl knows
    etcd: *members
    expect: found
    findings: [{ subject: master-1, message: "failed its health check: context deadline exceeded" }]

  - name: only the operator's events
    events:
      - object: Deployment/openshift-etcd-operator/etcd-operator
        reason: UnhealthyEtcdMember
        message: "unhealthy members: master-1"
        first: now-40m
        at: now-1m
    expect: found
    findings: [{ subject: master-1, message: unhealthy for 40m }]

  - name: only the operator's log
    logs:
      openshift-etcd-operator/etcd-operator-5d9c-x7k2p/etcd-operator:
        - at: now-30m
          repeat: 30
          every: 1m
          text: >-
            quorum of 2 and 2 healthy members which is not fault tolerant: [{Member:ID:1 name:"master-0" Healthy:true}
            {Member:ID:2 name:"master-1" Healthy:false}]
    expect: found
    findings: [{ subject: master-1, message: unhealthy }]

  - name: only a reason
    resources:
      - { <<: *operator, conditions: [{ <<: *degraded, reason: EtcdMembers_UnhealthyMembers, message: one is down }] }
    expect: found
    findings: [{ subject: etcd, message: one is down }]

  - name: only the alert
    alerts: [{ name: etcdMembersDown, message: members are down (1) }]
    expect: found
    findings: [{ subject: etcd, message: members are down }]

  - name: its node reboots for an update
    resources: [*operator, { <<: *master, annotations: { machineconfiguration.openshift.io/state: Working } }]
    etcd: *members
    empty: all
    expect: clear

  - name: a fourth member is joining
    resources:
      - { <<: *master, name: master-3, created: now-14m }
      - <<: *operator
        conditions: [{ <<: *degraded, message: "3 of 4 members are available, master-3 is unhealthy" }]
    etcd:
      [{ name: master-0 }, { name: master-1 }, { name: master-2 }, { name: master-3, learner: true, healthy: false }]
    empty: all
    expect: clear

  - name: a new revision restarts it
    resources: [{ <<: *operator, conditions: [{ type: Progressing, status: True, since: now-4m }] }]
    etcd: *members
    empty: all
    expect: clear

  - name: the healthy wording
    resources:
      - <<: *operator
        conditions:
          - { type: Degraded, status: False, message: "EtcdMembersDegraded: No unhealthy members found" }
          - { type: Available, status: True, message: "EtcdMembersAvailable: 3 members are available" }
    empty: all
    expect: clear

  - name: the events go on while the conditions lag
    resources: [&lagging { kind: ClusterOperator, name: etcd, conditions: [{ type: Degraded, status: False }] }]
    events:
      - &stillUnhealthy
        object: Deployment/openshift-etcd-operator/etcd-operator
        reason: UnhealthyEtcdMember
        message: "unhealthy members: master-2"
        first: now-30m
        at: now-1m
    expect: found
    findings: [{ subjects: [master-2, etcd-master-2], message: member master-2 unhealthy for 30m }]

  - name: the operator has seen it recover since the last event
    resources:
      - *lagging
      - { kind: Etcd, name: cluster, conditions: [{ type: EtcdMembersDegraded, status: False, since: now-50s }] }
    events: [*stillUnhealthy]
    empty: all
    expect: clear

  - name: with fencing, the etcd pod has no log of etcd
    topology: DualReplica
    resources:
      - { <<: *operator, conditions: [{ <<: *degraded, message: "EtcdMembersDegraded: 1 of 2 members are available, master-1 is unhealthy" }] }
      - *master
    expect: found
    findings: [{ subject: master-1, message: "1 of 2 members are available", advice: [pcs status, podman logs etcd] }]

  - name: the third member of an arbiter cluster is no spare
    topology: HighlyAvailableArbiter
    resources: [*operator, { <<: *master, labels: { node-role.kubernetes.io/arbiter: "" } }]
    expect: found
    findings: [{ subject: master-1, message: 2 of 3 members are available }]

  - name: unhealthy for two minutes
    resources: [{ <<: *operator, conditions: [{ <<: *degraded, since: now-2m }] }, *master]
    empty: all
    expect: clear
    tooNew: [{ subject: master-1 }]

  - name: two members in the same state are one finding
    resources:
      - { <<: *operator, conditions: [{ <<: *degraded, message: "1 of 3 members are available, master-1 is unhealthy, master-2 is unhealthy" }] }
      - *master
      - { <<: *master, name: master-2 }
    expect: found
    findings: [{ subject: master-2, message: members master-1 and master-2 as unhealthy }]
    causes: [etcd-quorum-lost]

  - name: nothing was collected
    expect: unknown

  - name: the pod alone shows that Podman runs etcd
    resources:
      - *operator
      - { kind: Pod, name: etcd-master-1, namespace: openshift-etcd, spec: { containers: [{ name: etcdctl }] } }
      - *master
    expect: found
    findings: [{ subject: master-1, message: as unhealthy, advice: podman logs etcd }]

  - name: with fencing, before Pacemaker has taken etcd over
    topology: DualReplica
    resources:
      - { <<: *operator, conditions: [{ <<: *degraded, message: "1 of 2 members are available, master-1 is unhealthy" }] }
      - { kind: Pod, name: etcd-master-1, namespace: openshift-etcd, status: { containerStatuses: [{ name: etcd }] } }
      - *master
    expect: found
    findings: [{ subject: master-1, message: as unhealthy, advice: oc logs -n openshift-etcd etcd-master-1 -c etcd }]

  - name: with fencing, only the alert
    topology: DualReplica
    alerts: [{ name: etcdMembersDown }]
    expect: found
    findings: [{ subject: etcd, message: etcdMembersDown is firing, advice: podman logs etcd }]

  - name: only the operator's log of its health checks
    logs:
      openshift-etcd-operator/etcd-operator-1/etcd-operator:
        - { at: now-30m, repeat: 30, every: 1m, text: "Unhealthy etcd member found: master-1, took=, err=context deadline exceeded" }
    expect: found
    findings: [{ subject: master-1, message: has found member master-1 unhealthy for 30m }]
