shared:
  - &ceph { kind: ceph.rook.io/CephCluster, namespace: openshift-storage, name: main }

cases:
  - name: a full OSD, which also marks its pools as full
    resources:
      - <<: *ceph
        status:
          ceph:
            details: { OSD_FULL: { message: 1 full osd(s) }, POOL_FULL: { message: 12 pool(s) full } }
            capacity: { bytesUsed: 91268055040, bytesTotal: 107374182400 }
    expect: found
    findings: [{ subject: main, severity: critical, message: [refuses writes, 1 full osd(s), 85 GiB of 100 GiB], advice: Add disks }]

  - name: only a pool is full
    resources: [{ <<: *ceph, status: { ceph: { details: { POOL_FULL: { message: 1 pool(s) full } } } } }]
    expect: found
    findings: [{ subject: main, message: reached its quota, advice: spec.quotas }]

  - name: nearly full
    resources: [{ <<: *ceph, status: { ceph: { details: { OSD_NEARFULL: { message: 3 nearfull osd(s) } } } } }]
    expect: found
    findings: [{ subject: main, severity: warning, message: 3 nearfull osd(s) }]

  - name: the disk of a monitor is low, which is not Ceph's own space
    resources: [{ <<: *ceph, status: { ceph: { details: { MON_DISK_LOW: { message: mon a is low on available space } } } } }]
    expect: clear

  - name: it stops a pod that uses a volume
    resources:
      - { <<: *ceph, status: { ceph: { health: HEALTH_ERR, details: { OSD_FULL: { message: 1 full osd(s) } } } } }
      - { kind: PersistentVolume, name: pv-1, spec: { csi: { driver: openshift-storage.rbd.csi.ceph.com } } }
      - { kind: PersistentVolumeClaim, namespace: shop, name: data, spec: { volumeName: pv-1 }, status: { phase: Bound } }
      - kind: Pod
        namespace: shop
        name: db-0
        spec: { nodeName: worker-0, volumes: [{ persistentVolumeClaim: { claimName: data } }] }
        status: { phase: Pending, containerStatuses: [{ name: db, state: { waiting: { reason: ContainerCreating } } }] }
    expect: found
    findings: [{ subject: main, message: "is full, and refuses writes" }]
    causes: [ceph-unhealthy, pod-not-starting]

  - name: Ceph was not collected
    expect: unknown
