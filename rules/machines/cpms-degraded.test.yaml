shared:
  - &set { kind: ControlPlaneMachineSet, namespace: openshift-machine-api, name: cluster, spec: { state: Active } }
  - &operator { kind: ClusterOperator, name: control-plane-machine-set }
  - &unmanaged { type: Degraded, status: True, since: now-2h, reason: UnmanagedNodes, message: Found 1 unmanaged node(s) }
  - &short { type: Available, status: False, since: now-40m, reason: UnavailableReplicas, message: Missing 1 available replica(s) }

cases:
  - name: a control plane Node has no Machine
    resources: [{ <<: *set, conditions: [*unmanaged] }, { <<: *operator, conditions: [*unmanaged] }]
    expect: found
    findings: [{ subjects: [cluster, control-plane-machine-set], message: degraded (UnmanagedNodes) }]
    causes: [clusteroperator-unhealthy]

  - name: only the operator says that a replica is missing
    resources: [{ <<: *operator, conditions: [*short] }]
    expect: found
    findings: [{ subject: control-plane-machine-set, message: Missing 1 available replica }]

  - name: one planned reboot
    resources: [{ <<: *set, conditions: [{ <<: *short, since: now-6m }] }]
    empty: all
    expect: clear
    tooNew: [{ subject: cluster }]

  - name: a rolling update with four Machines
    resources:
      - <<: *set
        conditions: [{ type: Available, status: True }, { type: Progressing, status: True, since: now-1h, reason: ExcessReplicas }]
    empty: all
    expect: clear

  - name: the set is inactive
    resources: [{ <<: *set, spec: { state: Inactive }, conditions: [*unmanaged] }]
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown
