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
    findings: [{ subject: etcd, severity: critical, status: active, message: 1 of 3 members }]

  - name: the ClusterOperator counts a minority
    resources:
      - kind: ClusterOperator
        name: etcd
        conditions: [{ type: Degraded, status: True, since: now-9m, message: 2 of 4 members are available }]
    expect: found
    findings: [{ subject: etcd, message: 2 of 4 members }]

  - name: two of three fail their health check
    etcd: [{ name: master-0 }, { name: master-1, healthy: false, error: timeout }, { name: master-2, healthy: false }]
    expect: found
    findings: [{ subject: etcd, message: 2 of 3 etcd members fail }]

  - name: the alert
    alerts: [{ name: etcdNoLeader, message: member has no leader }]
    expect: found
    findings: [{ subject: etcd, message: etcdNoLeader }]

  - name: no leader up to the end of the log
    logs: { openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: [*no_leader] }
    expect: found
    findings: [{ subject: etcd, status: active, message: 70 requests }]

  - name: an outage last night
    logs: { openshift-etcd/etcd-master-0/etcd: [{ <<: *no_leader, at: now-9h }] }
    expect: found
    findings: [{ subject: etcd, status: past, message: without a leader }]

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

  - name: from 4.18 a survivor's own data is enough
    version: 4.18.3
    alerts: [{ name: etcdInsufficientMembers }]
    expect: found
    findings: [{ subject: etcd, message: etcdInsufficientMembers, advice: [permanently lost and powered off, quorum-restore.sh, needs no backup] }]

  - name: before 4.18 it takes a backup
    version: 4.16.3
    alerts: [{ name: etcdInsufficientMembers }]
    expect: found
    findings: [{ subject: etcd, message: etcdInsufficientMembers, advice: [cluster-restore.sh, since that backup is lost] }]

  - name: one of two fenced nodes is down
    topology: DualReplica
    resources:
      - kind: Etcd
        name: cluster
        conditions:
          - { type: EtcdMembersAvailable, status: False, reason: NoQuorum, message: 1 of 2 members are available }
    etcd: [{ name: master-0 }, { name: master-1, healthy: false }]
    alerts: [{ name: etcdInsufficientMembers }]
    empty: all
    expect: clear

  - name: both fenced nodes are down
    topology: DualReplica
    etcd: [{ name: master-0, healthy: false }, { name: master-1, healthy: false }]
    expect: found
    findings: [{ subject: etcd, message: 2 of 2 etcd members fail, advice: pcs status }]

  - name: a single node has just restarted
    topology: SingleReplica
    resources:
      - kind: ClusterOperator
        name: etcd
        conditions: [{ type: Degraded, status: True, since: now-3m, message: 0 of 1 members are available }]
    empty: all
    expect: clear
    tooNew: [{ subject: etcd }]

  - name: a hosted cluster has no leader
    logs: { clusters-blue/etcd-1/etcd: [*no_leader] }
    expect: found
    findings: [{ subject: etcd, message: etcd in clusters-blue has no leader, advice: keep their volumes }]

  - name: only a reason
    resources:
      - kind: ClusterOperator
        name: etcd
        conditions: [{ type: Available, status: False, reason: EtcdMembers_NoQuorum, message: quorum is lost }]
    expect: found
    findings: [{ subject: etcd, message: quorum is lost }]

  - name: nothing was collected
    expect: unknown

  - name: with fencing, the API server's log tells the same as etcd's
    topology: DualReplica
    logs: { openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: [*no_leader] }
    expect: found
    findings: [{ subject: etcd, message: etcd has no leader, advice: pcs status }]
