cases:
  - name: a file was edited
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-a1: content mismatch for file "/etc/chrony.conf"'
      - kind: MachineConfigPool
        name: worker
        conditions:
          - type: NodeDegraded
            status: True
            since: now-1h
            message: 'Node worker-a is reporting: "content mismatch for file \"/etc/chrony.conf\""'
    expect: found
    findings: [{ subject: worker-a, severity: warning, message: changed /etc/chrony.conf on worker-a, advice: oc debug node/worker-a }]
    causes: [mcp-degraded]

  - name: only the pool says so, in escaped quotes
    resources:
      - kind: MachineConfigPool
        name: worker
        conditions:
          - type: NodeDegraded
            status: True
            since: now-1h
            message: 'Node worker-b is reporting: "mode mismatch for file: \"/etc/motd\"; expected: -rw-r--r--"'
    expect: found
    findings: [{ subject: worker-b, message: changed /etc/motd on }]

  - name: an older daemon leaves the path to its log
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: unexpected on-disk state validating against rendered-worker-a1
      - { kind: Pod, namespace: openshift-machine-config-operator, name: machine-config-daemon-x1, spec: { nodeName: worker-a } }
    logs:
      openshift-machine-config-operator/machine-config-daemon-x1/machine-config-daemon:
        - { at: now-50m, text: "content mismatch for file /etc/hosts: (-want +got)" }
        - "Marking Degraded due to: unexpected on-disk state validating against rendered-worker-a1"
    expect: found
    findings: [{ subjects: [worker-a], message: changed /etc/hosts }]

  - name: kernel arguments on a control plane node
    resources:
      - kind: Node
        name: master-0
        labels: { node-role.kubernetes.io/master: "" }
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'Missing expected kernel arguments: [nosmt]'
    expect: found
    findings: [{ subject: master-0, severity: critical, message: changed the kernel arguments }]

  - name: an event tells of it
    events: [{ object: Node/worker-a, reason: ConfigDriftDetected, at: now-3m, message: content mismatch for file "/etc/hosts" }]
    expect: found
    findings: [{ subject: worker-a, message: "content mismatch for file \"/etc/hosts\"" }]

  - name: the node is Done again, and its monitor has started
    empty: all
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Done
      - { kind: Pod, namespace: openshift-machine-config-operator, name: machine-config-daemon-x1, spec: { nodeName: worker-a } }
    events: [{ object: Node/worker-a, type: Normal, reason: ConfigDriftMonitorStarted, message: Config Drift Monitor started }]
    logs:
      openshift-machine-config-operator/machine-config-daemon-x1/machine-config-daemon: [{ at: now-9m, repeat: 5, text: content mismatch for file /etc/hosts }]
    expect: clear

  - name: the OS image is what differs
    empty: all
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-a1: expected target osImageURL "a", have "b"'
    expect: clear

  - name: Nodes were not collected
    expect: unknown

  - name: the node has been degraded since before the install ended, and only the log says why
    version: 4.16.2
    resources:
      - { kind: Node, name: worker-a, annotations: { machineconfiguration.openshift.io/state: Degraded } }
      - { kind: Pod, namespace: openshift-machine-config-operator, name: machine-config-daemon-a, spec: { nodeName: worker-a } }
    logs:
      openshift-machine-config-operator/machine-config-daemon-a/machine-config-daemon:
        - { at: now-31d, text: 'Marking Degraded due to: content mismatch for file "/etc/chrony.conf"' }
    expect: found
    findings: [{ subject: worker-a, message: /etc/chrony.conf }]

  - name: a unit is no longer masked
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'state validation: invalid unit masked setting. path: "/etc/systemd/system/nfs.service"; expected: /dev/null'
    expect: found
    findings: [{ subject: worker-a, message: changed /etc/systemd/system/nfs.service on }]

  - name: validation fails in words not seen before
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-a1: owner differs'
    expect: found
    findings: [{ subject: worker-a, message: changed a managed file }]

  - name: validation could not ask the OS
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-a1: error running rpm-ostree kargs'
    empty: all
    expect: clear
