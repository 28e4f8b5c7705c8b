shared:
  - &pool
    kind: MachineConfigPool
    name: worker
    spec: { configuration: { name: rendered-worker-b2 } }
    status: { configuration: { name: rendered-worker-b2 } }
  - &long-install
    kind: ClusterVersion
    name: version
    status: { history: [{ version: 4.16.2, state: Partial, startedTime: now-2h }] }

cases:
  - name: it was deleted
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'machineconfig.machineconfiguration.openshift.io "rendered-worker-a1" not found'
          machineconfiguration.openshift.io/desiredConfig: rendered-worker-a1
    expect: found
    findings: [{ subject: worker-a, message: '"rendered-worker-a1" not found', advice: Recreate it }]
    causes: [mcp-degraded]

  - name: the bootstrap node rendered another one
    resources:
      - *long-install
      - kind: MachineConfigPool
        name: master
        conditions:
          - type: NodeDegraded
            status: True
            since: now-1h
            message: 'Node master-0 is reporting: "bootstrap generated MC rendered-master-a1 does not match in-cluster MC"'
    expect: found
    findings: [{ subject: master-0, severity: critical, message: does not match in-cluster MC, advice: install again }]
    causes: [mcp-degraded, install-stalled]

  - name: the control plane's pool never got a config
    resources:
      - *long-install
      - kind: ClusterOperator
        name: machine-config
        conditions: [{ type: Degraded, status: True, message: configuration status for pool master is empty }]
    expect: found
    findings: [{ subject: machine-config, message: configuration status for pool master is empty }]

  - name: the annotation dangles, and the daemon has not noticed
    resources:
      - *pool
      - { kind: MachineConfig, name: rendered-worker-b2 }
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Done
          machineconfiguration.openshift.io/currentConfig: rendered-worker-a1
          machineconfiguration.openshift.io/desiredConfig: rendered-worker-a1
    expect: found
    findings: [{ subject: worker-a, message: MachineConfig rendered-worker-a1 was not found }]

  - name: the input holds no MachineConfigs
    empty: all
    resources:
      - *pool
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Done
          machineconfiguration.openshift.io/currentConfig: rendered-worker-a1
          machineconfiguration.openshift.io/desiredConfig: rendered-worker-a1
    expect: clear

  - name: an old config is unused, and the pool's own is newer than the list
    empty: all
    resources:
      - *pool
      - { kind: MachineConfig, name: rendered-worker-a1 }
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Done
          machineconfiguration.openshift.io/currentConfig: rendered-worker-b2
    expect: clear

  - name: the controller has not rendered yet, early in an install
    phase: installing
    empty: all
    resources:
      - kind: Node
        name: master-0
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'machineconfig.machineconfiguration.openshift.io "rendered-master-a1" not found'
    expect: clear

  - name: Nodes were not collected
    expect: unknown
