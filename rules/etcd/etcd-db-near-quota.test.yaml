shared:
  - &refused { at: now-10m, repeat: 9, every: 1m, text: "rpc error: desc = etcdserver: mvcc: database space exceeded" }

cases:
  - name: nearly all of the default quota
    etcd: [{ name: master-0, dbSize: 7730941132, dbSizeInUse: 7500000000 }]
    files: { etcd_info/object_count.json: { secrets: "410000", pods: "300" } }
    expect: found
    findings: [{ subject: etcd, severity: critical, message: 90 % of the quota of 8 GiB. It holds 410000 secrets, advice: unset ETCDCTL_ENDPOINTS }]

  - name: the pod sets a smaller quota
    etcd: [{ name: master-0, dbSize: 1503238553, dbSizeInUse: 1400000000 }]
    resources:
      - kind: Pod
        name: etcd-master-0
        namespace: openshift-etcd
        spec: { containers: [{ name: etcd, env: [{ name: ETCD_QUOTA_BACKEND_BYTES, value: "2147483648" }] }] }
    expect: found
    findings: [{ subject: etcd, severity: warning, message: 70 % of the quota of 2 GiB }]

  - name: the quota was raised
    etcd: [{ name: master-0, dbSize: 7730941132, dbSizeInUse: 7500000000 }]
    resources: [{ kind: Etcd, name: cluster, spec: { backendQuotaGiB: 16 } }]
    empty: all
    expect: clear

  - name: the alarm, and its refusals
    etcd: [{ name: master-0, dbSize: 8589934592, dbSizeInUse: 8500000000, alarms: [NOSPACE] }]
    logs: { openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: [*refused] }
    expect: found
    findings: [{ subject: etcd, severity: critical, message: raised its NOSPACE alarm }]

  - name: the health check names the alarm
    etcd: [{ name: master-0, healthy: false, error: "Active Alarm(s): NOSPACE" }]
    expect: found
    findings: [{ subject: etcd, severity: critical, message: raised its NOSPACE alarm }]

  - name: only the API server's log
    logs: { openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: [*refused] }
    expect: found
    findings: [{ subject: etcd, severity: critical, status: active, message: 9 writes refused }]

  - name: it was full yesterday
    logs: { openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: [{ <<: *refused, at: now-1d }] }
    expect: found
    findings: [{ subject: etcd, status: past, message: refused 9 writes }]

  - name: only an operator's message
    resources:
      - kind: ClusterOperator
        name: console
        conditions:
          [{ type: Degraded, status: True, since: now-1h, message: "etcdserver: mvcc: database space exceeded" }]
    expect: found
    findings: [{ subject: etcd, severity: critical, message: database space exceeded }]

  - name: only the alert
    alerts: [{ name: etcdDatabaseQuotaLowSpace, severity: warning, message: size is 75% of the quota }]
    expect: found
    findings: [{ subject: etcd, severity: warning, message: 75% of the quota }]

  - name: a large file of free pages
    etcd: [{ name: master-0, dbSize: 7730941132, dbSizeInUse: 900000000 }]
    alerts: [{ name: etcdDatabaseQuotaLowSpace }]
    empty: all
    expect: clear

  - name: an operator fails without quoting etcd
    etcd: [{ name: master-0, alarms: [NOSPACE] }]
    resources:
      - { kind: ClusterOperator, name: dns, conditions: [{ type: Degraded, status: True, since: now-1h, message: cannot update }] }
    expect: found
    findings: [{ subject: etcd, message: NOSPACE }]
    causes: [clusteroperator-unhealthy]

  - name: monitoring cannot write
    resources:
      - kind: ClusterOperator
        name: monitoring
        conditions: [{ type: Degraded, status: True, since: now-1h, reason: UpdatingPrometheusK8SFailed, message: "updating Secret object failed: etcdserver: mvcc: database space exceeded" }]
    expect: found
    findings: [{ subject: etcd, message: database space exceeded }]
    causes: [monitoring-rollout-failed]

  - name: a hosted cluster's etcd is full, and the management cluster's is not
    logs: { clusters-blue/kube-apiserver-7d9c-x2k4p/kube-apiserver: [*refused] }
    resources:
      - { kind: ClusterOperator, name: dns, conditions: [{ type: Degraded, status: True, since: now-1h, message: cannot update }] }
    empty: [events]
    expect: found
    findings: [{ subject: etcd, message: etcd in clusters-blue has reached its quota, advice: that member alone }]
    unrelated: [clusteroperator-unhealthy]

  - name: nothing was collected
    expect: unknown

  - name: the alarm was disarmed after the last refusal
    logs:
      openshift-etcd/etcd-master-0/etcd:
        - { at: now-10m, text: "etcdserver: mvcc: database space exceeded" }
        - { at: now-5m, text: '{"msg":"alarm disarmed","alarm":"NOSPACE"}' }
    expect: found
    findings: [{ subject: etcd, status: past, message: etcd refused 1 write }]

  - name: with fencing, the API server's log tells the same as etcd's
    topology: DualReplica
    logs: { openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: [*refused] }
    expect: found
    findings: [{ subject: etcd, message: 9 writes refused, advice: the API stops while either }]

  - name: from 4.21 only the members show that the alarm is gone
    version: 4.21.3
    etcd: [{ name: master-0 }]
    logs: { openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: [*refused] }
    expect: found
    findings: [{ subject: etcd, status: past, message: etcd refused 9 writes }]

  - name: from 4.21, with the alarm still raised
    version: 4.21.3
    etcd: [{ name: master-0, alarms: [NOSPACE] }]
    logs: { openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: [*refused] }
    expect: found
    findings: [{ subject: etcd, status: active, message: raised its NOSPACE alarm }]
