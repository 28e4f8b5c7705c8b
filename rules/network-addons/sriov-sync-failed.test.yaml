shared:
  - &state { kind: sriovnetwork.openshift.io/SriovNetworkNodeState, namespace: openshift-sriov-network-operator, name: worker-0 }

cases:
  - name: too many functions
    resources: [{ <<: *state, status: { syncStatus: Failed, lastSyncError: "cannot config SRIOV device: NumVfs (64) is larger than TotalVfs (8)" } }]
    expect: found
    findings: [{ subject: worker-0, message: TotalVfs (8), advice: Lower numVfs }]

  - name: SR-IOV is off in the firmware, and the daemon tries again
    resources: [{ <<: *state, status: { syncStatus: InProgress, lastSyncError: "write /sys/bus/pci/devices/0000:3b:00.0/sriov_numvfs: cannot allocate memory" } }]
    expect: found
    findings: [{ subject: worker-0, message: sriov_numvfs, advice: firmware }]

  - name: a change is being applied
    resources: [{ <<: *state, status: { syncStatus: InProgress } }]
    expect: clear

  - name: node states were not collected
    expect: unknown
