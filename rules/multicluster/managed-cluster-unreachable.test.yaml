shared:
  - &member { kind: cluster.open-cluster-management.io/ManagedCluster, name: edge-1 }
  - &joined { type: ManagedClusterJoined, status: "True" }
  - &silent { type: ManagedClusterConditionAvailable, status: Unknown, reason: ManagedClusterLeaseUpdateStopped, message: Registration agent stopped updating its lease., since: now-2h }

cases:
  - name: one of two is silent
    resources: [{ <<: *member, conditions: [*joined, *silent] }, { <<: *member, name: edge-2, conditions: [*joined] }]
    expect: found
    findings: [{ subject: edge-1, message: [1 of 2 managed clusters, updating its lease] }]

  - name: its clock is wrong
    resources: [{ <<: *member, conditions: [*joined, *silent, { type: ManagedClusterConditionClockSynced, status: "False" }] }]
    expect: found
    findings: [{ subject: edge-1, message: clocks differ, advice: time servers }]

  - name: it is still being installed
    resources: [{ <<: *member, conditions: [*silent] }]
    expect: clear

  - name: managed clusters were not collected
    expect: unknown
