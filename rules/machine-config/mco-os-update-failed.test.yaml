shared:
  - &failure "Marking Degraded due to: error running rpm-ostree rebase: dial tcp 192.0.2.7:443: i/o timeout"

cases:
  - name: layered packages cannot be resolved
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'failed to update OS to registry.example.com/os: error: Packages not found: htop'
      - kind: MachineConfigPool
        name: worker
        conditions:
          - type: NodeDegraded
            status: True
            since: now-1h
            message: 'Node worker-a is reporting: "failed to update OS"'
    expect: found
    findings: [{ subject: worker-a, message: "Packages not found: htop", advice: Layered packages are in the way }]
    causes: [mcp-degraded]

  - name: a control plane node stays cordoned, so an operator lacks a replica
    resources:
      - kind: Node
        name: master-0
        labels: { node-role.kubernetes.io/master: "" }
        spec: { unschedulable: true }
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: "failed to update OS: unauthorized"
      - kind: ClusterOperator
        name: openshift-apiserver
        conditions: [{ type: Degraded, status: True, since: now-1h, message: 1 of 3 requested instances are unavailable }]
    expect: found
    findings: [{ subject: master-0, severity: critical, message: unauthorized, advice: check the pull secret }]
    causes: [clusteroperator-unhealthy]

  - name: the daemon is in the middle of yet another try
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Working
      - { kind: Pod, namespace: openshift-machine-config-operator, name: machine-config-daemon-x1, spec: { nodeName: worker-a } }
    logs:
      openshift-machine-config-operator/machine-config-daemon-x1/machine-config-daemon: [{ at: now-12m, repeat: 4, every: 3m, text: *failure }]
    expect: found
    findings: [{ subject: worker-a, message: i/o timeout, advice: The registry cannot be reached }]

  - name: the operator relays it without a node
    resources:
      - kind: ClusterOperator
        name: machine-config
        conditions: [{ type: Degraded, status: True, message: "failed to execute rpm-ostree: No space left on device" }]
    expect: found
    findings: [{ subject: machine-config, message: No space left on device, advice: The disk is full }]

  - name: only the alert says so
    alerts: [{ name: MCDPivotError, labels: { node: worker-c } }]
    expect: found
    findings: [{ subject: worker-c, message: MCDPivotError, advice: journalctl -u rpm-ostreed }]

  - name: the first boot trips over an earlier extraction
    journals:
      machine-config-daemon-firstboot:
        - { node: master-0, text: "error: directory /run/os must be empty, pass --confirm to overwrite contents of directory" }
    expect: found
    findings: [{ subject: master-0, message: "/run/os must be empty", advice: left files behind }]

  - name: one failed try, and the next is under way
    empty: all
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Working
      - { kind: Pod, namespace: openshift-machine-config-operator, name: machine-config-daemon-x1, spec: { nodeName: worker-a } }
    logs:
      openshift-machine-config-operator/machine-config-daemon-x1/machine-config-daemon: [{ at: now-4m, text: *failure }]
    expect: clear

  - name: a retry succeeded
    empty: all
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Done
      - { kind: Pod, namespace: openshift-machine-config-operator, name: machine-config-daemon-x1, spec: { nodeName: worker-a } }
    logs:
      openshift-machine-config-operator/machine-config-daemon-x1/machine-config-daemon: [{ at: now-12m, repeat: 4, text: *failure }]
    expect: clear

  - name: Nodes were not collected
    expect: unknown

  - name: the image cannot be pulled before rpm-ostree runs
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'failed to run command nice (6 tries): timed out waiting for the condition: manifest unknown'
    expect: found
    findings: [{ subject: worker-a, message: manifest unknown, advice: mirror the release }]

  - name: the journal has what the daemon leaves out
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: "failed to update OS: exit status 1"
    journals:
      rpm-ostreed:
        - { node: worker-a, at: now-4m, text: "Txn Rebase on /org/projectatomic/rpmostree1/rhcos failed: reading manifest: manifest unknown" }
        - { node: worker-a, text: "Txn Cleanup on /org/projectatomic/rpmostree1/rhcos successful" }
    expect: found
    findings: [{ subject: worker-a, message: [rpm-ostree logged, manifest unknown], advice: mirror the release }]

  - name: only the journal tells
    journals:
      rpm-ostreed:
        - { node: worker-a, at: now-4m, text: "Txn Rebase on /org/projectatomic/rpmostree1/rhcos failed: reading manifest: manifest unknown" }
    expect: found
    findings: [{ subject: worker-a, message: manifest unknown }]

  - name: the next transaction worked
    empty: all
    journals:
      rpm-ostreed:
        - { node: worker-a, at: now-4m, text: "Txn Rebase on /org/projectatomic/rpmostree1/rhcos failed: reading manifest: manifest unknown" }
        - { node: worker-a, text: "Txn Rebase on /org/projectatomic/rpmostree1/rhcos successful" }
    expect: clear

  - name: the first failed transaction
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Working
    journals:
      rpm-ostreed:
        - { node: worker-a, at: now-4m, text: "Txn Rebase on /org/projectatomic/rpmostree1/rhcos failed: reading manifest: manifest unknown" }
    expect: clear

  - name: only the MachineConfigNode tells
    resources:
      - kind: machineconfiguration.openshift.io/MachineConfigNode
        name: worker-a
        conditions: [{ type: NodeDegraded, status: True, since: now-1h, message: "Node worker-a upgrade failure. failed to update OS: unauthorized" }]
    expect: found
    findings: [{ subject: worker-a, message: unauthorized }]

  - name: the update runs from a container, as on an old boot image
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: "error running systemd-run --unit machine-config-daemon-update-rpmostree-via-container --wait -- podman run: exit status 1"
    expect: found
    findings: [{ subject: worker-a, message: The OS update fails on worker-a }]
