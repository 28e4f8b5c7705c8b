cases:
  - name: a node cannot reconcile it
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Unreconcilable
          machineconfiguration.openshift.io/currentConfig: rendered-worker-a1
          machineconfiguration.openshift.io/desiredConfig: rendered-worker-b2
          machineconfiguration.openshift.io/reason: 'can''t reconcile config a with b: ignition disks section contains changes'
      - { kind: MachineConfig, name: 50-disks, created: now-2h, labels: { machineconfiguration.openshift.io/role: worker } }
      - { kind: MachineConfig, name: 99-time, created: now-9d, labels: { machineconfiguration.openshift.io/role: worker } }
      - { kind: MachineConfig, name: 99-other, created: now-1h, labels: { machineconfiguration.openshift.io/role: master } }
    expect: found
    findings: [{ subjects: [worker-a], message: newest custom MachineConfig in it is 50-disks, advice: oc get mc 50-disks }]
    causes: [mcp-degraded]

  - name: the pool cannot render it
    resources:
      - kind: MachineConfigPool
        name: worker
        conditions:
          - type: RenderDegraded
            status: True
            since: now-1h
            message: 'Failed to render configuration for pool worker: parsing Ignition config failed: unknown version'
        spec: { machineConfigSelector: { matchLabels: { tier: web } } }
      - { kind: MachineConfig, name: 60-web, labels: { tier: web } }
    expect: found
    findings: [{ subject: worker, message: 60-web }]
    causes: [mcp-degraded]

  - name: only the operator's summary says so
    resources:
      - kind: ClusterOperator
        name: machine-config
        status: { extension: { master: "pool is degraded because rendering fails with: invalid kernelType" } }
    expect: found
    findings: [{ subject: master, severity: critical, message: invalid kernelType }]

  - name: a file is aimed at a read-only folder
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'failed to create directory "/usr/share/x": mkdir /usr/share/x: read-only file system'
    expect: found
    findings: [{ subject: worker-a, message: read-only file system, advice: lists the newest last }]

  - name: the disk is full
    empty: all
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'failed to create directory "/etc/x": no space left on device'
    expect: clear

  - name: rendering pauses while the controller is updated
    phase: updating
    empty: all
    resources:
      - kind: MachineConfigPool
        name: worker
        conditions:
          - type: RenderDegraded
            status: True
            since: now-2m
            message: 'Failed to render configuration for pool worker'
    expect: clear
    tooNew: [{ subject: worker }]

  - name: Nodes were not collected
    expect: unknown

  - name: only the operator's condition was collected
    resources:
      - kind: ClusterOperator
        name: machine-config
        conditions:
          - type: Degraded
            status: True
            since: now-1h
            message: "Failed to resync: Failed to render configuration for pool infra: unknown version"
    expect: found
    findings: [{ subject: infra, message: unknown version }]
    causes: [clusteroperator-unhealthy]

  - name: a file's owner does not exist on the node
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'failed to retrieve file ownership for file "/etc/app.conf": unknown user app'
    expect: found
    findings: [{ subject: worker-a, message: unknown user app }]
