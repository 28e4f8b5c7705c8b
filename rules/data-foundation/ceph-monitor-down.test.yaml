shared:
  - &ceph { kind: ceph.rook.io/CephCluster, namespace: openshift-storage, name: main }
  - &down { lastChanged: now-1h, details: { MON_DOWN: { message: "1/3 mons down, quorum a,b" } } }

cases:
  - name: a monitor has no node
    resources:
      - { <<: *ceph, status: { ceph: *down } }
      - { kind: Pod, namespace: openshift-storage, name: rook-ceph-mon-c-x, labels: { app: rook-ceph-mon }, status: { phase: Pending } }
    expect: found
    findings: [{ subject: main, severity: warning, message: ["quorum a,b", rook-ceph-mon-c-x (not scheduled)] }]

  - name: no monitor answers
    resources: [{ <<: *ceph, status: { ceph: { lastChanged: now-20m, details: { error: { message: "failed to get status. . timed out: exit status 1" } } } } }]
    expect: found
    findings: [{ subject: main, severity: critical, message: timed out, advice: Keep all monitor data }]

  - name: a node reboots for an update
    phase: updating
    resources: [{ <<: *ceph, status: { ceph: *down } }]
    expect: clear

  - name: Ceph was not collected
    expect: unknown
