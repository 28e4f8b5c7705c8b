shared:
  - &sparse [{ name: master-0, dbSize: 3221225472, dbSizeInUse: 536870912 }]

cases:
  - name: the operator will see to it
    etcd: *sparse
    expect: found
    findings: [{ severity: info, message: uses only 512 MiB of its 3 GiB database }]

  - name: defragmentation is off
    etcd: *sparse
    resources: [{ kind: ConfigMap, name: etcd-disable-defrag, namespace: openshift-etcd-operator }]
    expect: found
    findings: [{ severity: warning, message: is off }]

  - name: defragmentation fails
    resources:
      - kind: Etcd
        name: cluster
        conditions:
          [{ type: DefragControllerDegraded, status: True, since: now-2h, message: degraded after 3 attempts }]
    expect: found
    findings: [{ severity: warning, message: after 3 attempts }]

  - name: free pages have filled the quota
    etcd: [{ name: master-0, dbSize: 8589934592, dbSizeInUse: 900000000, alarms: [NOSPACE] }]
    expect: found
    causes: [etcd-db-near-quota]

  - name: only the alert
    alerts: [{ name: etcdDatabaseHighFragmentationRatio, message: 40% in use }]
    expect: found
    findings: [{ severity: info }]

  - name: a small database, and one near the limit
    etcd:
      - { name: master-0, dbSize: 120000000, dbSizeInUse: 30000000 }
      - { name: master-1, dbSize: 1000000000, dbSizeInUse: 490000000 }
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown
