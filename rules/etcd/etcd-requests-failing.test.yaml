shared:
  - &alert
    name: etcdHighNumberOfFailedGRPCRequests
    severity: warning
    since: now-20m
    message: 30% of requests failed
    labels: { grpc_method: Defragment, pod: etcd-master-1 }

cases:
  - name: defragmentation fails, and the log says why
    alerts: [*alert]
    logs:
      openshift-etcd/etcd-master-1/etcd:
        - { at: now-4m, text: '{"level":"warn","msg":"failed to defragment","error":"write db.tmp: no space left on device"}' }
    expect: found
    findings:
      - subject: etcd
        severity: warning
        message: [Defragment requests on etcd-master-1, no space left on device]
        advice: second copy of the database

  - name: reads fail above a slow disk
    alerts: [{ <<: *alert, severity: critical, labels: { grpc_method: Range, instance: "10.0.0.5:9979" } }]
    logs: { openshift-etcd/etcd-master-1/etcd: [{ at: now-50m, repeat: 90, every: 30s, text: slow fdatasync }] }
    expect: found
    findings: [{ subject: etcd, severity: critical, message: [Range requests, 30% of requests failed] }]
    causedBy: [etcd-slow-disk]
    causes: [critical-alert-firing]

  - name: a failed request, and no alert
    logs: { openshift-etcd/etcd-master-1/etcd: [{ at: now-4m, text: '{"msg":"failed to apply request"}' }] }
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown
