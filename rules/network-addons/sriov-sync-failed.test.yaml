shared:
  - &state { kind: sriovnetwork.openshift.io/SriovNetworkNodeState, namespace: openshift-sriov-network-operator, name: worker-0 }
  - &applying { <<: *state, status: { syncStatus: InProgress } }
  - &failures
    at: now-50m
    repeat: 3
    every: 17m
    text: >-
      ERROR Reconciler error {"controller": "sriovnetworknodestate", "name": "worker-0",
      "error": "cannot config SRIOV device: NumVfs (64) is larger than TotalVfs (8)"}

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

  - name: a newer daemon only logs the error, and another node waits for its turn
    resources: [*applying, { <<: *applying, name: worker-01 }]
    logs: { openshift-sriov-network-operator/sriov-network-config-daemon-x7k2p/sriov-network-config-daemon: [*failures] }
    expect: found
    findings: [{ subjects: [worker-0], message: "not set up: cannot config SRIOV device", advice: Lower numVfs }]

  - name: the daemon has succeeded since
    resources: [{ <<: *state, status: { syncStatus: Succeeded } }]
    logs: { openshift-sriov-network-operator/sriov-network-config-daemon-x7k2p/sriov-network-config-daemon: [*failures] }
    expect: clear

  - name: the errors are those of an earlier change
    resources: [*applying]
    logs:
      openshift-sriov-network-operator/sriov-network-config-daemon-x7k2p/sriov-network-config-daemon:
        - { <<: *failures, every: 1m }
    expect: clear
