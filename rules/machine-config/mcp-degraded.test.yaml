shared:
  - &node
    kind: Node
    name: worker-a
    annotations:
      machineconfiguration.openshift.io/state: Degraded
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-b2
      machineconfiguration.openshift.io/reason: something new went wrong

cases:
  - name: a node of the pool is degraded
    resources:
      - *node
      - kind: MachineConfigPool
        name: worker
        conditions: [{ type: NodeDegraded, status: True, since: now-1h, message: 'Node worker-a is reporting: "something new"' }]
    expect: found
    findings: [{ subject: worker, severity: warning, message: Pool worker is degraded on worker-a, advice: describe <input> mcp worker }]

  - name: only the count says so
    resources: [{ kind: MachineConfigPool, name: master, status: { degradedMachineCount: 1 } }]
    expect: found
    findings: [{ subject: master, severity: critical, message: It gives no reason }]

  - name: only the Node was collected
    resources: [*node]
    expect: found
    findings: [{ subject: worker, message: something new went wrong }]

  - name: only the operator was collected
    resources:
      - kind: ClusterOperator
        name: machine-config
        status: { extension: { master: all 3 nodes are at latest configuration, infra: pool is degraded because nodes fail } }
        conditions:
          - type: Degraded
            status: True
            since: now-1h
            message: "error MachineConfigPool worker is not ready, retrying. Status: (pool degraded: true total: 3)"
    expect: found
    findings: [{ subject: infra, message: because nodes fail }, { subject: worker, message: worker is not ready }]

  - name: the pool is only updating
    empty: all
    resources:
      - kind: MachineConfigPool
        name: worker
        status: { degradedMachineCount: 0 }
        conditions: [{ type: Updating, status: True, since: now-1h }, { type: Degraded, status: False, since: now-9d }]
    expect: clear

  - name: rendering pauses while the controller is updated
    phase: updating
    empty: all
    resources:
      - kind: MachineConfigPool
        name: worker
        conditions:
          - { type: Degraded, status: True, since: now-2m }
          - { type: RenderDegraded, status: True, since: now-2m, message: Failed to render configuration for pool worker }
    expect: clear
    tooNew: [{ subject: worker }]

  - name: pools were not collected
    expect: unknown

  - name: the pool has not caught up with its Node
    resources: [*node, { kind: MachineConfigPool, name: worker, status: { degradedMachineCount: 0 } }]
    expect: found
    findings: [{ subject: worker, message: something new went wrong }]

  - name: its image cannot be built
    resources:
      - kind: MachineConfigPool
        name: worker
        conditions: [{ type: Degraded, status: True }, { type: ImageBuildDegraded, status: True, message: Build Failed }]
    expect: found
    findings: [{ subject: worker, message: Build Failed, advice: [No node is at fault, machineosbuilds] }]
