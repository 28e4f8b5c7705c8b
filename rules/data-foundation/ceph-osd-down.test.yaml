shared:
  - &ceph { kind: ceph.rook.io/CephCluster, namespace: openshift-storage, name: main }
  - &down { lastChanged: now-3h, details: { OSD_DOWN: { message: 1 osds down } } }
  - &osd { kind: Pod, namespace: openshift-storage, name: rook-ceph-osd-1-x, labels: { app: rook-ceph-osd }, spec: { nodeName: store-1 } }

cases:
  - name: one OSD is down
    resources:
      - { <<: *ceph, status: { ceph: *down } }
      - { <<: *osd, conditions: [{ type: Ready, status: "False", since: now-2h }] }
      - { <<: *osd, name: rook-ceph-osd-2-x, conditions: [{ type: Ready, status: "True" }] }
    expect: found
    findings: [{ subject: main, severity: warning, message: [1 osds down, "Not ready: rook-ceph-osd-1-x (store-1)."] }]

  - name: data is unavailable, also during an update
    phase: updating
    resources:
      - <<: *ceph
        status: { ceph: { lastChanged: now-10m, details: { OSD_DOWN: { message: 2 osds down }, PG_AVAILABILITY: { message: "Reduced data availability: 40 pgs inactive" } } } }
    expect: found
    findings: [{ subject: main, severity: critical, message: [cannot be read, 40 pgs inactive] }]

  - name: an OSD restarts, under an older warning
    resources: [{ <<: *ceph, status: { ceph: *down } }, { <<: *osd, conditions: [{ type: Ready, status: "False", since: now-3m }] }]
    expect: clear
    tooNew: [{ subject: main }]

  - name: a node reboots for an update
    phase: updating
    resources: [{ <<: *ceph, status: { ceph: *down } }]
    expect: clear

  - name: the OSD's node is down
    resources:
      - { <<: *ceph, status: { ceph: { <<: *down, health: HEALTH_WARN } } }
      - { <<: *osd, conditions: [{ type: Ready, status: "False", since: now-3h }] }
      - { kind: Node, name: store-1, conditions: [{ type: Ready, status: Unknown, message: Kubelet stopped posting node status., since: now-3h }] }
    expect: found
    findings: [{ subject: main, message: ["1 osds down", rook-ceph-osd-1-x] }]
    causedBy: [node-not-ready]
    causes: [ceph-unhealthy]

  - name: Ceph was not collected
    expect: unknown
