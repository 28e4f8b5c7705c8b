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

  - name: Ceph was not collected
    expect: unknown
