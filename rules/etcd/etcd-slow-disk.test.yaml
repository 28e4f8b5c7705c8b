shared:
  - &sync { at: now-50m, repeat: 12, every: 4m, text: '{"level":"warn","msg":"slow fdatasync","took":"1.8s"}' }
  - &beat
    at: now-20m
    repeat: 14
    every: 1m
    text: '{"msg":"leader failed to send out heartbeat on time; took too long, leader is overloaded likely from slow disk"}'

cases:
  - name: slow syncs on one member
    logs: { openshift-etcd/etcd-master-0/etcd: [*sync] }
    expect: found
    findings:
      - subject: etcd-master-0
        severity: warning
        status: active
        message: etcd-master-0 logged 12 slow fdatasync calls. The latest took up to 1.8s.

  - name: a flood within one instant is counted exactly
    logs: { openshift-etcd/etcd-master-0/etcd: [{ <<: *sync, at: now-1m, repeat: 5003, every: 0s }] }
    expect: found
    findings: [{ subject: etcd-master-0, severity: critical, message: logged 5003 slow fdatasync calls }]

  - name: the older log format, and two members in one finding
    logs:
      openshift-etcd/etcd-master-0/etcd: [{ <<: *sync, text: "W | wal: sync duration of 6.2s, expected less than 1s" }]
      openshift-etcd/etcd-master-1/etcd: [*sync, *beat]
    expect: found
    findings:
      - subjects: [etcd-master-0, etcd-master-1]
        severity: critical
        message: 12 slow fdatasync calls and 14 late heartbeats. That makes 24 slow syncs in all

  - name: with its usual symptoms
    logs: { openshift-etcd/etcd-master-0/etcd: [*sync] }
    alerts: [{ name: etcdHighNumberOfLeaderChanges }]
    resources:
      - kind: ClusterOperator
        name: etcd
        conditions:
          [{ type: Degraded, status: True, since: now-20m, message: "2 of 3 members are available, master-0 is unhealthy" }]
      - kind: ClusterOperator
        name: openshift-apiserver
        conditions:
          [{ type: Available, status: False, since: now-9m, message: "apps.openshift.io.v1 is not ready: 503" }]
    expect: found
    findings: [{ subject: etcd-master-0, message: 12 slow fdatasync calls }]
    causes: [etcd-leader-churn, etcd-member-unhealthy, aggregated-api-unavailable, clusteroperator-unhealthy]

  - name: late heartbeats alone
    logs: { openshift-etcd/etcd-master-2/etcd: [*beat] }
    expect: found
    findings: [{ subject: etcd-master-2, message: logged 14 late heartbeats }]

  - name: late heartbeats on a starved CPU
    logs: { openshift-etcd/etcd-master-2/etcd: [*beat] }
    alerts: [{ name: ExtremelyHighIndividualControlPlaneCPU }]
    empty: all
    expect: clear

  - name: the operator says so
    resources:
      - kind: ClusterOperator
        name: etcd
        conditions:
          - type: Degraded
            status: True
            message: "FSyncControllerDegraded: etcd disk metrics exceeded known thresholds: fsync duration value: 4.1"
    expect: found
    findings: [{ subject: etcd, severity: critical, message: "fsync duration value: 4.1" }]

  - name: an alert says so
    alerts: [{ name: etcdHighFsyncDurations, severity: warning, labels: { pod: etcd-master-1 } }]
    expect: found
    findings: [{ subject: etcd-master-1, severity: warning, message: etcdHighFsyncDurations }]

  - name: it was over by yesterday
    logs: { openshift-etcd/etcd-master-0/etcd: [{ <<: *sync, at: now-20h }] }
    expect: found
    findings: [{ subject: etcd-master-0, status: past, message: logged 12 slow fdatasync calls }]

  - name: a few a day, and many slow applies
    logs:
      openshift-etcd/etcd-master-0/etcd:
        - { <<: *sync, at: now-3d, every: 6h }
        - { at: now-30m, repeat: 600, every: 2s, text: '{"msg":"apply request took too long","took":"210ms"}' }
    empty: all
    expect: clear

  - name: a burst while defragmenting
    logs:
      openshift-etcd/etcd-master-0/etcd:
        - { at: now-10m, text: '{"msg":"defragmenting"}' }
        - { <<: *sync, at: now-10m, repeat: 6, every: 3s }
    empty: all
    expect: clear

  - name: during the first hour of an install
    phase: installing
    logs: { openshift-etcd/etcd-master-0/etcd: [*sync] }
    empty: all
    expect: clear
    tooNew: [{ subject: etcd-master-0 }]

  - name: the metrics in a report of leader changes
    events:
      - &metrics
        object: Deployment/openshift-etcd-operator/etcd-operator
        reason: EtcdLeaderChangeMetrics
        message: "Detected leader change increase of 3.3 over 5 minutes; disk metrics are: etcd-master-0=0.007000,etcd-master-1=1.200000."
    expect: found
    findings: [{ subject: etcd-master-1, message: 1.2 s }]
    causes: [etcd-leader-churn]

  - name: leader changes on fast disks
    events: [{ <<: *metrics, message: "disk metrics are: etcd-master-0=0.007000,etcd-master-1=NaN." }]
    empty: all
    expect: clear

  - name: one spike latched the condition
    resources:
      - kind: ClusterOperator
        name: etcd
        conditions:
          - type: Degraded
            status: True
            since: now-2d
            message: "FSyncControllerDegraded: etcd disk metrics exceeded known tresholds:  fsync duration value: 3.2"
    expect: found
    findings: [{ subject: etcd, message: [never clears, "value: 3.2"], advice: whether the disks are still slow }]

  - name: an hour of slow syncs in a hosted cluster, and an alert on the management cluster's own
    resources:
      - kind: HostedCluster
        namespace: fleet
        name: blue
        conditions: [{ type: EtcdAvailable, status: "False", reason: EtcdWaitingForQuorum, since: now-30m }]
    logs: { fleet-blue/etcd-0/etcd: [{ <<: *sync, at: now-1h, repeat: 30, every: 2m }] }
    alerts: [{ name: etcdHighFsyncDurations, severity: warning, labels: { pod: etcd-master-1 } }]
    expect: found
    findings:
      - { subject: etcd-0, message: "fleet-blue, etcd-0 logged 30 slow fdatasync calls", advice: data-etcd-0 }
      - { subject: etcd-master-1, message: etcdHighFsyncDurations }

  - name: it explains why that hosted cluster has no etcd
    resources:
      - kind: HostedCluster
        namespace: fleet
        name: blue
        conditions: [{ type: EtcdAvailable, status: "False", reason: EtcdWaitingForQuorum, since: now-30m }]
    logs: { fleet-blue/etcd-0/etcd: [{ <<: *sync, at: now-1h, repeat: 120, every: 30s }] }
    expect: found
    findings: [{ subject: etcd-0, severity: critical, message: 120 slow fdatasync calls }]
    causes: [hosted-etcd-unavailable]

  - name: an application's own etcd
    logs: { shop/etcd-0/etcd: [*sync] }
    empty: all
    expect: clear

  - name: with fencing, no pod has etcd's log
    topology: DualReplica
    resources:
      - &bare { kind: Pod, name: etcd-master-0, namespace: openshift-etcd, spec: { containers: [{ name: etcdctl }] } }
    empty: [Pod, ClusterOperator]
    expect: unknown

  - name: the pod alone shows that Podman runs etcd
    resources: [*bare]
    empty: [Pod, ClusterOperator]
    expect: unknown

  - name: with fencing, the log of only one member was supplied
    topology: DualReplica
    resources: [*bare, { <<: *bare, name: etcd-master-1 }]
    logs: { openshift-etcd/etcd-master-0/etcd: [finished scheduled compaction] }
    empty: [Pod, ClusterOperator]
    expect: unknown

  - name: with fencing, the logs of both members were supplied
    topology: DualReplica
    resources: [*bare, { <<: *bare, name: etcd-master-1 }]
    logs:
      openshift-etcd/etcd-master-0/etcd: [finished scheduled compaction]
      openshift-etcd/etcd-master-1/etcd: [finished scheduled compaction]
    empty: [Pod, ClusterOperator]
    expect: clear

  - name: with fencing, a supplied log shows slow syncs
    topology: DualReplica
    resources: [*bare, { <<: *bare, name: etcd-master-1 }]
    logs: { openshift-etcd/etcd-master-0/etcd: [{ <<: *sync, at: now-17m, repeat: 33, every: 30s }] }
    expect: found
    findings: [{ subject: etcd-master-0, message: 33 slow fdatasync calls }]

  - name: with fencing, there is no etcd pod
    topology: DualReplica
    empty: [Pod, ClusterOperator]
    expect: unknown

  - name: elsewhere, no etcd container means no slow disk
    topology: HighlyAvailable
    resources: [*bare]
    empty: [Pod, ClusterOperator]
    expect: clear

  - name: its peers cannot get rid of their messages
    logs:
      openshift-etcd/etcd-master-2/etcd: [{ <<: *sync, at: now-17m, repeat: 33, every: 30s }]
      openshift-etcd/etcd-master-0/etcd:
        - { at: now-17m, repeat: 33, every: 30s, text: '{"msg":"dropped internal Raft message since sending buffer is full"}' }
    expect: found
    findings: [{ subject: etcd-master-2, message: 33 slow fdatasync calls }]
    causes: [etcd-peer-network]

  - name: nothing was collected
    expect: unknown
