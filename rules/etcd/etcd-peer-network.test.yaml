shared:
  - &master
    kind: Node
    name: master-1
    labels: { node-role.kubernetes.io/master: "" }
    status: { addresses: [{ type: InternalIP, address: 10.0.0.5 }] }
    conditions: [{ type: Ready, status: True, since: now-9d }]
  - &lost
    at: now-25m
    repeat: 24
    every: 1m
    text: '{"msg":"lost TCP streaming connection with remote peer","remote-peer-id":"ffeeddcc","error":"i/o timeout"}'
  - &pod
    kind: Pod
    name: etcd-master-1
    namespace: openshift-etcd
    status: { containerStatuses: [{ name: etcd, state: { running: { startedAt: now-9d } } }] }

cases:
  - name: connections break while all run
    resources: [*master, *pod]
    etcd: [{ name: master-0 }, { name: master-1, id: "4293844428" }]
    logs: { openshift-etcd/etcd-master-0/etcd: [*lost] }
    expect: found
    findings: [{ subject: etcd-master-0, message: 24 failures to reach master-1 }]

  - name: only the alert
    alerts: [{ name: etcdMemberCommunicationSlow, message: taking 0.4s }]
    expect: found
    findings: [{ subject: etcd, message: taking 0.4s }]

  - name: the peer is down
    resources: [{ <<: *master, conditions: [{ type: Ready, status: Unknown, since: now-25m }] }]
    logs: { openshift-etcd/etcd-master-0/etcd: [*lost] }
    empty: all
    expect: clear

  - name: the peer's container crashes
    resources:
      - *master
      - { <<: *pod, status: { containerStatuses: [{ name: etcd, state: { waiting: { reason: CrashLoopBackOff } } }] } }
    logs: { openshift-etcd/etcd-master-0/etcd: [*lost] }
    empty: all
    expect: clear

  - name: the peer's container has just ended
    resources:
      [*master, { <<: *pod, status: { containerStatuses: [{ name: etcd, state: { terminated: { exitCode: 1 } } }] } }]
    logs: { openshift-etcd/etcd-master-0/etcd: [*lost] }
    empty: all
    expect: clear

  - name: the peer refuses, so the network works
    logs:
      { openshift-etcd/etcd-master-0/etcd: [{ <<: *lost, text: "prober detected unhealthy status: connection refused" }] }
    empty: all
    expect: clear

  - name: failed probes in the plain log format
    logs:
      openshift-etcd/etcd-member-master-0/etcd-member:
        - { at: now-20m, repeat: 40, every: 30s, text: "health check for peer 5e6f7a8b9c could not connect: i/o timeout" }
    expect: found
    findings: [{ subject: etcd-member-master-0, message: [reach 5e6f7a8b9c, i/o timeout] }]

  - name: the members of a hosted cluster
    resources: [{ <<: *pod, name: etcd-0, namespace: clusters-blue, status: { phase: Running } }]
    logs: { clusters-blue/etcd-0/etcd: [*lost] }
    expect: found
    findings: [{ subject: etcd-0, message: 24 failures, advice: the etcd pods in clusters-blue }]

  - name: nothing was collected
    expect: unknown

  - name: with fencing, no pod has etcd's log
    topology: DualReplica
    resources:
      - &bare { kind: Pod, name: etcd-master-0, namespace: openshift-etcd, spec: { containers: [{ name: etcdctl }] } }
    empty: [Pod, ClusterOperator]
    expect: unknown

  - name: without fencing, the same gather is clear
    topology: HighlyAvailable
    resources: [*bare]
    empty: [Pod, ClusterOperator]
    expect: clear
