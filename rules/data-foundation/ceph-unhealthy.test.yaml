shared:
  - &ceph { kind: ceph.rook.io/CephCluster, namespace: openshift-storage, name: main }

cases:
  - name: an OSD is full
    resources: [{ <<: *ceph, status: { ceph: { health: HEALTH_ERR, details: { OSD_FULL: { message: 1 full osd(s) } } } } }]
    expect: found
    findings: [{ severity: critical, message: "OSD_FULL: 1 full osd(s)" }]

  - name: a lasting warning
    resources: [{ <<: *ceph, status: { ceph: { health: HEALTH_WARN, lastChanged: now-3h } } }]
    expect: found
    findings: [{ severity: warning }]

  - name: a fresh warning
    resources: [{ <<: *ceph, status: { ceph: { health: HEALTH_WARN, lastChanged: now-3m } } }]
    expect: found
    findings: [{ severity: info }]

  - name: healthy
    resources: [{ <<: *ceph, status: { ceph: { health: HEALTH_OK } } }]
    expect: clear

  - name: nothing was collected
    expect: unknown
