shared:
  - &line { at: now-4m, text: 'E | cephosd: failed to get device already provisioned by ceph-volume raw: osd.0: "7c1e" belonging to a different ceph cluster "9b2f"' }
  - &pod { kind: Pod, namespace: openshift-storage, name: rook-ceph-osd-prepare-a1-x }

cases:
  - name: the job fails on a disk of an earlier install
    resources: [{ <<: *pod, status: { phase: Running } }]
    logs: { openshift-storage/rook-ceph-osd-prepare-a1-x/provision: [*line] }
    expect: found
    findings: [{ subject: rook-ceph-osd-prepare-a1-x, message: different ceph cluster "9b2f", advice: Only if that data is not needed }]

  - name: the job went on with its own disk
    resources: [{ <<: *pod, status: { phase: Succeeded } }]
    logs: { openshift-storage/rook-ceph-osd-prepare-a1-x/provision: [*line] }
    expect: clear

  - name: Rook was told to erase such disks
    logs:
      openshift-storage/rook-ceph-osd-prepare-a1-x/provision:
        - { at: now-4m, text: 'I | cephosd: completed wiping OSD 0 device "/dev/sdb" belonging to a different ceph cluster' }
    expect: clear

  - name: logs were not collected
    expect: unknown
