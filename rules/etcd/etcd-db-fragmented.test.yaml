shared:
  - &sparse [{ name: master-0, dbSize: 3221225472, dbSizeInUse: 536870912 }]

cases:
  - name: the operator will see to it
    etcd: *sparse
    expect: found
    findings: [{ subject: etcd, severity: info, message: uses only 512 MiB of its 3 GiB database }]

  - name: defragmentation is off
    etcd: *sparse
    resources: [{ kind: ConfigMap, name: etcd-disable-defrag, namespace: openshift-etcd-operator }]
    expect: found
    findings:
      - subject: etcd
        severity: warning
        message: is off
        advice: [unset ETCDCTL_ENDPOINTS, "--endpoints=https://localhost:2379 defrag", wait a minute between them]

  - name: defragmentation fails
    resources:
      - kind: Etcd
        name: cluster
        conditions:
          [{ type: DefragControllerDegraded, status: True, since: now-2h, message: degraded after 3 attempts }]
    expect: found
    findings: [{ subject: etcd, severity: warning, message: after 3 attempts }]

  - name: free pages have filled the quota
    etcd: [{ name: master-0, dbSize: 8589934592, dbSizeInUse: 900000000, alarms: [NOSPACE] }]
    expect: found
    findings: [{ subject: etcd, message: nears the quota of 8 GiB }]
    causes: [etcd-db-near-quota]

  - name: only the alert
    alerts: [{ name: etcdDatabaseHighFragmentationRatio, message: 40% in use }]
    expect: found
    findings: [{ subject: etcd, severity: info, message: 40% in use }]

  - name: a small database, and one near the limit
    etcd:
      - { name: master-0, dbSize: 120000000, dbSizeInUse: 30000000 }
      - { name: master-1, dbSize: 1000000000, dbSizeInUse: 510000000 }
    empty: all
    expect: clear

  - name: just under half is in use
    etcd: [{ name: master-1, dbSize: 1000000000, dbSizeInUse: 490000000 }]
    expect: found
    findings: [{ subject: etcd, severity: info, message: should soon defragment it }]

  - name: on a single node it is always off
    topology: SingleReplica
    etcd: *sparse
    resources: [{ kind: Etcd, name: cluster, conditions: [{ type: DefragControllerDisabled, status: True }] }]
    expect: found
    findings: [{ subject: etcd, severity: info, message: never defragments a single node, advice: The API stops }]

  - name: defragmentation has only just failed
    resources:
      - { kind: Etcd, name: cluster, conditions: [{ type: DefragControllerDegraded, status: True, since: now-2m }] }
    empty: all
    expect: clear
    tooNew: [{ subject: etcd, message: "DefragControllerDegraded: no message is given" }]

  - name: nothing was collected
    expect: unknown
