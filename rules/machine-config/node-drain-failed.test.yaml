cases:
  - name: two nodes gave up, which degrades their pool and stalls the update
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'failed to drain node: worker-a after 1 hour. Please see machine-config-controller logs for more information'
      - kind: Node
        name: worker-b
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'failed to drain node (5 tries): timed out waiting for the condition'
      - kind: MachineConfigPool
        name: worker
        conditions:
          - type: NodeDegraded
            status: True
            since: now-1h
            message: 'Node worker-a is reporting: "failed to drain node: worker-a after 1 hour"'
      - kind: ClusterVersion
        name: version
        status: { history: [{ version: 4.16.2, state: Partial, startedTime: now-3h }, { version: 4.16.1, state: Completed }] }
        conditions: [{ type: Failing, status: True, since: now-1h, message: Cluster operator machine-config is degraded }]
    expect: found
    findings: [{ subjects: [worker-a, worker-b], message: The drain of 2 nodes failed, advice: spec.nodeName=worker-a }]
    causes: [mcp-degraded, upgrade-stalled]

  - name: the pool names the nodes, each with its own reason
    resources:
      - kind: MachineConfigPool
        name: worker
        conditions:
          - type: NodeDegraded
            status: True
            since: now-1h
            message: 'Node worker-a is reporting: "failed to drain node: worker-a", Node worker-b is reporting: "content mismatch"'
    expect: found
    findings: [{ subjects: [worker-a], message: The drain of worker-a failed }]

  - name: only the alert says so
    alerts: [{ name: MCCDrainError, labels: { exported_node: worker-c, node: master-0 } }]
    expect: found
    findings: [{ subjects: [worker-c], message: MCCDrainError }]

  - name: the drain is under way
    empty: all
    resources:
      - kind: Node
        name: worker-a
        spec: { unschedulable: true }
        annotations:
          machineconfiguration.openshift.io/state: Working
    expect: clear

  - name: Nodes were not collected
    expect: unknown

  - name: a closed budget is only a lead
    resources:
      - kind: MachineConfigPool
        name: worker
        conditions: [{ type: NodeDegraded, status: True, message: failed to drain node after 1 hour }]
      - { kind: PodDisruptionBudget, namespace: shop, name: db, status: { disruptionsAllowed: 0, expectedPods: 1 } }
    expect: found
    findings: [{ subject: worker, message: The drain of a node of pool worker failed, advice: such as shop/db }]

  - name: an alert that names no node
    alerts: [{ name: MCCDrainError }]
    expect: found
    findings: [{ subject: machine-config, message: The drain of a node failed }]

  - name: only the controller says that the hour is up
    logs: &overdue
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller:
        - { at: now-4m, text: "node worker-a: drain exceeded timeout: 1h0m0s. Will continue to retry." }
    expect: found
    findings: [{ subject: worker-a, message: [The drain of worker-a failed, drain exceeded timeout] }]

  - name: the overdue drain has ended since
    resources: [{ kind: Node, name: worker-a, annotations: { machineconfiguration.openshift.io/state: Done } }]
    logs: *overdue
    empty: all
    expect: clear
