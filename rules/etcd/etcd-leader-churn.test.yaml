shared:
  - &counted
    object: Deployment/openshift-etcd-operator/etcd-operator
    reason: EtcdLeaderChangeMetrics
    message: Detected leader change increase of 3.33 over 5 minutes on "AWS"
    at: now-6m
  - &elected { at: now-40m, repeat: 6, every: 7m, text: '{"msg":"raft.node: 1a elected leader 2b at term 1${n}"}' }

cases:
  - name: the operator counts them
    events: [*counted]
    expect: found
    findings: [{ subject: etcd, status: active, message: 3 leader changes in five minutes }]

  - name: two hours ago
    events: [{ <<: *counted, at: now-2h }]
    expect: found
    findings: [{ subject: etcd, status: past, message: 2h ago }]

  - name: two members log the same elections, above a slow disk
    logs:
      openshift-etcd/etcd-master-0/etcd: [*elected]
      openshift-etcd/etcd-master-1/etcd: [*elected, { at: now-41m, repeat: 120, every: 20s, text: slow fdatasync }]
    expect: found
    findings: [{ subject: etcd, message: held 6 elections }]
    causedBy: [etcd-slow-disk]

  - name: only the API server's log
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver:
        [{ <<: *elected, text: "etcdserver: leader changed" }]
    expect: found
    findings: [{ subject: etcd, message: 6 times }]

  - name: only the alert
    alerts: [{ name: etcdHighNumberOfLeaderChanges, message: 7 leader changes }]
    expect: found
    findings: [{ subject: etcd, message: 7 leader changes }]

  - name: a revision has just rolled out
    events: [*counted]
    logs: { openshift-etcd/etcd-master-0/etcd: [{ <<: *elected, at: now-14m, repeat: 4, every: 2m }] }
    resources:
      [{ kind: Etcd, name: cluster, conditions: [{ type: NodeInstallerProgressing, status: False, since: now-5m }] }]
    empty: all
    expect: clear

  - name: during an update
    phase: updating
    events: [*counted]
    empty: all
    expect: clear

  - name: a hosted cluster's elections, above its own slow disk
    logs: { clusters-blue/etcd-0/etcd: [*elected, { at: now-41m, repeat: 120, every: 20s, text: slow fdatasync }] }
    expect: found
    findings: [{ subject: etcd, message: etcd in clusters-blue held 6 elections }]
    causedBy: [etcd-slow-disk]

  - name: the slow disk is another control plane's
    logs:
      openshift-etcd/etcd-master-0/etcd: [*elected]
      clusters-blue/etcd-0/etcd: [{ at: now-41m, repeat: 120, every: 20s, text: slow fdatasync }]
    expect: found
    findings: [{ subject: etcd, message: etcd held 6 elections }]
    unrelated: [etcd-slow-disk]

  - name: nothing was collected
    expect: unknown

  - name: with fencing, no pod has etcd's log
    topology: DualReplica
    resources:
      - &bare { kind: Pod, name: etcd-master-0, namespace: openshift-etcd, spec: { containers: [{ name: etcdctl }] } }
    empty: [Pod, ClusterOperator, events, alerts]
    expect: unknown

  - name: without fencing, the same gather is clear
    topology: HighlyAvailable
    resources: [*bare]
    empty: [Pod, ClusterOperator, events, alerts]
    expect: clear
