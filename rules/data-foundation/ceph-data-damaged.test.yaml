shared:
  - &ceph { kind: ceph.rook.io/CephCluster, namespace: openshift-storage, name: main }

cases:
  - name: a scrub error
    resources: [{ <<: *ceph, status: { ceph: { details: { PG_DAMAGED: { message: "Possible data damage: 1 pg inconsistent" } } } } }]
    expect: found
    findings: [{ subject: main, message: 1 pg inconsistent, advice: read errors }]

  - name: unfound objects
    resources: [{ <<: *ceph, status: { ceph: { details: { OBJECT_UNFOUND: { message: 2/9000 objects unfound (0.022%) } } } } }]
    expect: found
    findings: [{ subject: main, message: 2/9000 objects unfound, advice: Do not wipe }]

  - name: objects are only being moved
    resources: [{ <<: *ceph, status: { ceph: { details: { OBJECT_MISPLACED: { message: 20/9000 objects misplaced } } } } }]
    expect: clear

  - name: Ceph was not collected
    expect: unknown
