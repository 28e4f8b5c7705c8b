shared:
  - &crc
    { at: now-3m, text: '{"level":"fatal","msg":"failed to read WAL, cannot be repaired","error":"walpb: crc mismatch"}' }
  - &crashing
    name: etcd
    ready: false
    restartCount: 9
    state: { waiting: { reason: CrashLoopBackOff } }
    lastState:
      { terminated: { exitCode: 2, finishedAt: now-2m, message: "panic: failed to recover v3 backend from snapshot" } }
  - &pod
    kind: Pod
    name: etcd-master-1
    namespace: openshift-etcd
    status: { phase: Running, containerStatuses: [*crashing] }

cases:
  - name: the previous log
    logs: { "openshift-etcd/etcd-master-1/etcd:previous": [*crc] }
    expect: found
    findings: [{ subject: etcd-master-1, severity: critical, message: crc mismatch, advice: [move etcd-pod.yaml out, turn the guard on again] }]

  - name: the termination message
    resources: [*pod]
    expect: found
    findings: [{ subject: etcd-master-1, message: failed to recover v3 backend }]
    causes: [static-pod-crashloop]

  - name: the log tail that the operator quotes
    resources:
      - kind: ClusterOperator
        name: etcd
        conditions:
          - type: Degraded
            status: True
            since: now-1h
            message: 'StaticPodsDegraded: pod/etcd-master-2 container "etcd" is terminated: Error: walpb: crc mismatch'
    expect: found
    findings: [{ subject: etcd-master-2, message: crc mismatch }]

  - name: the alarm
    etcd: [{ name: master-0, alarms: [CORRUPT] }]
    expect: found
    findings: [{ subject: etcd-master-0, message: CORRUPT alarm, advice: hashkv }]

  - name: the member was rebuilt
    resources:
      - { <<: *pod, status: { containerStatuses: [{ name: etcd, ready: true, state: { running: { startedAt: now-1m } } }] } }
    logs: { "openshift-etcd/etcd-master-1/etcd:previous": [*crc] }
    expect: found
    findings: [{ subject: etcd-master-1, status: past, message: has come up since }]

  - name: killed by its probes
    resources:
      - { <<: *pod, status: { containerStatuses: [{ <<: *crashing, lastState: { terminated: { exitCode: 137 } } }] } }
    empty: all
    expect: clear

  - name: the database's own panics
    logs:
      "openshift-etcd/etcd-master-1/etcd:previous": ["panic: page 77 already freed"]
      "openshift-etcd/etcd-master-2/etcd:previous": ["panic: assertion failed: Page expected to be: 9, but self identifies as 0"]
    expect: found
    findings:
      - { subject: etcd-master-1, message: already freed, advice: Remove no member }
      - { subject: etcd-master-2, message: Page expected to be, advice: Remove no member }

  - name: the operator quotes two members, and one is damaged
    resources:
      - kind: ClusterOperator
        name: etcd
        conditions:
          - type: Degraded
            status: True
            since: now-1h
            message: |
              StaticPodsDegraded: pod/etcd-master-0 container "etcd" is not ready: unknown reason
              StaticPodsDegraded: pod/etcd-master-2 container "etcd" is terminated: Error: starting
              StaticPodsDegraded: walpb: crc mismatch
    expect: found
    findings: [{ subject: etcd-master-2, message: crc mismatch }]

  - name: a single node has no member to copy from
    topology: SingleReplica
    resources: [*pod]
    expect: found
    findings: [{ subject: etcd-master-1, message: failed to recover v3 backend, advice: [do not move or delete, cluster-restore.sh] }]

  - name: another member is down
    resources: [*pod]
    etcd: [{ name: master-0 }, { name: master-1, healthy: false }, { name: master-2, healthy: false }]
    expect: found
    findings: [{ subject: etcd-master-1, message: failed to recover v3 backend, advice: remove no member and delete no data }]

  - name: with fencing, Pacemaker owns the members
    topology: DualReplica
    etcd: [{ name: master-0, alarms: [CORRUPT] }, { name: master-1 }]
    expect: found
    findings: [{ subject: etcd-master-0, message: CORRUPT alarm, advice: do not remove it with etcdctl }]

  - name: a member of a hosted cluster
    resources: [{ <<: *pod, name: etcd-2, namespace: clusters-blue }]
    expect: found
    findings: [{ subject: etcd-2, message: failed to recover v3 backend, advice: delete the claim data-etcd-2 }]
    causes: [pod-crashloop]

  - name: an application's own etcd
    resources: [{ <<: *pod, name: etcd-2, namespace: shop }]
    logs: { shop/etcd-2/etcd: [*crc] }
    empty: all
    expect: clear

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
