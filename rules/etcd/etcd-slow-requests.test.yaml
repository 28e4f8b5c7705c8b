shared:
  - &slow { at: now-40m, repeat: 200, every: 10s, text: '{"msg":"apply request took too long","took":"870ms"}' }

cases:
  - name: slow for half an hour
    logs: { openshift-etcd/etcd-master-0/etcd: [*slow] }
    expect: found
    findings: [{ subject: etcd-master-0, severity: info, message: "200 slow requests in the last hour, which typically took 870ms" }]

  - name: a flood, of which only a sample is kept
    logs: { openshift-etcd/etcd-master-0/etcd: [{ <<: *slow, repeat: 9000, every: 200ms }] }
    expect: found
    findings: [{ subject: etcd-master-0, message: 9000 slow requests }]

  - name: a little over the limit
    logs:
      openshift-etcd/etcd-master-0/etcd: [{ <<: *slow, text: '{"msg":"apply request took too long","took":"180ms"}' }]
    empty: all
    expect: clear

  - name: one burst
    logs: { openshift-etcd/etcd-master-0/etcd: [{ <<: *slow, every: 1s }] }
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
