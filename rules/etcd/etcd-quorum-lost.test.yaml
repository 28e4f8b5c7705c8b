shared:
  - &no_leader { at: now-6m, repeat: 70, every: 5s, text: "rpc error: code = Unavailable desc = etcdserver: no leader" }

cases:
  - name: the operator's resource says so
    resources:
      - kind: Etcd
        name: cluster
        conditions:
          - { type: EtcdMembersAvailable, status: False, reason: NoQuorum, message: 1 of 3 members are available }
    expect: found
    findings: [{ severity: critical, status: active, message: 1 of 3 members }]

  - name: the ClusterOperator counts a minority
    resources:
      - kind: ClusterOperator
        name: etcd
        conditions: [{ type: Degraded, status: True, since: now-9m, message: 2 of 4 members are available }]
    expect: found

  - name: two of three fail their health check
    etcd: [{ name: master-0 }, { name: master-1, healthy: false, error: timeout }, { name: master-2, healthy: false }]
    expect: found
    findings: [{ message: 2 of 3 etcd members fail }]

  - name: the alert
    alerts: [{ name: etcdNoLeader, message: member has no leader }]
    expect: found

  - name: no leader up to the end of the log
    logs: { openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: [*no_leader] }
    expect: found
    findings: [{ status: active, message: 70 requests }]

  - name: an outage last night
    logs: { openshift-etcd/etcd-master-0/etcd: [{ <<: *no_leader, at: now-9h }] }
    expect: found
    findings: [{ status: past }]

  - name: two elections of a few seconds each
    logs:
      openshift-etcd/etcd-master-0/etcd:
        - { <<: *no_leader, repeat: 5, every: 1s }
        - { <<: *no_leader, at: now-1m, repeat: 5, every: 1s }
    empty: all
    expect: clear

  - name: a single node rebooted
    topology: SingleReplica
    logs: { openshift-etcd/etcd-master-0/etcd: [*no_leader] }
    empty: all
    expect: clear

  - name: one member and a learner are down
    etcd:
      - { name: master-0 }
      - { name: master-1 }
      - { name: master-2, healthy: false }
      - { name: master-3, healthy: false, learner: true }
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown
