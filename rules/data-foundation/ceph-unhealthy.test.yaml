shared:
  - &ceph { kind: ceph.rook.io/CephCluster, namespace: openshift-storage, name: main }

cases:
  - name: an OSD is full
    resources: [{ <<: *ceph, status: { ceph: { health: HEALTH_ERR, details: { OSD_FULL: { message: 1 full osd(s) } } } } }]
    expect: found
    findings: [{ subject: main, severity: critical, message: "OSD_FULL: 1 full osd(s)" }]

  - name: a lasting warning
    resources: [{ <<: *ceph, status: { ceph: { health: HEALTH_WARN, lastChanged: now-3h } } }]
    expect: found
    findings: [{ subject: main, severity: warning, message: is in HEALTH_WARN }]

  - name: a fresh warning
    resources: [{ <<: *ceph, status: { ceph: { health: HEALTH_WARN, lastChanged: now-3m } } }]
    expect: found
    findings: [{ subject: main, severity: info, message: is in HEALTH_WARN }]

  - name: healthy
    resources: [{ <<: *ceph, status: { ceph: { health: HEALTH_OK } } }]
    expect: clear

  - name: a check with a known remedy, and a claim that waits
    resources:
      - { <<: *ceph, status: { ceph: { health: HEALTH_WARN, details: { SLOW_OPS: { message: "30 slow ops, osd.1 has slow ops" } } } } }
    events:
      - { object: PersistentVolumeClaim/shop/data, reason: ProvisioningFailed, first: now-40m, at: now-2m, message: an operation with the given Volume ID pvc-1 already exists }
    expect: found
    findings: [{ subject: main, message: osd.1 has slow ops, advice: named as slow }]
    causes: [ceph-csi-operation-stuck]

  - name: an old crash does not explain a pod that uses a volume
    resources:
      - { <<: *ceph, status: { ceph: { health: HEALTH_WARN, details: { RECENT_CRASH: { message: 1 daemons have recently crashed } } } } }
      - { kind: PersistentVolume, name: pv-1, spec: { csi: { driver: openshift-storage.rbd.csi.ceph.com } } }
      - { kind: PersistentVolumeClaim, namespace: shop, name: data, spec: { volumeName: pv-1 }, status: { phase: Bound } }
      - kind: Pod
        namespace: shop
        name: db-0
        spec: { nodeName: worker-0, volumes: [{ persistentVolumeClaim: { claimName: data } }] }
        status: { phase: Pending, containerStatuses: [{ name: db, state: { waiting: { reason: ContainerCreating } } }] }
    expect: found
    findings: [{ subject: main, message: RECENT_CRASH }]
    unrelated: [pod-not-starting]

  - name: nothing was collected
    expect: unknown
