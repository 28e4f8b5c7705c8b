shared:
  - &updating
    machineconfiguration.openshift.io/state: Working
    machineconfiguration.openshift.io/currentConfig: rendered-worker-a1
    machineconfiguration.openshift.io/desiredConfig: rendered-worker-b2
    machineconfiguration.openshift.io/desiredDrain: drain-rendered-worker-b2
    machineconfiguration.openshift.io/lastAppliedDrain: drain-rendered-worker-b2
  - &lost
    kind: Node
    name: worker-a
    annotations: *updating
    spec: { unschedulable: true }
    conditions: [{ type: Ready, status: Unknown, since: now-1h }]

cases:
  - name: the first node to get the config
    resources: [*lost]
    expect: found
    findings: [{ subject: worker-a, severity: warning, message: [reboot into rendered-worker-b2, suspect the config] }]
    causes: [node-not-ready]

  - name: the first nodes of two pools are one fault
    resources:
      - *lost
      - { <<: *lost, name: infra-a, annotations: { <<: *updating, machineconfiguration.openshift.io/desiredConfig: rendered-infra-c3 } }
    expect: found
    findings: [{ subjects: [infra-a, worker-a], message: [rendered-infra-c3 and rendered-worker-b2, suspect the config] }]

  - name: another node came back with it
    resources:
      - { <<: *lost, labels: { node-role.kubernetes.io/master: "" } }
      - kind: Node
        name: worker-b
        annotations: { machineconfiguration.openshift.io/currentConfig: rendered-worker-b2 }
        conditions: [{ type: Ready, status: True }]
    expect: found
    findings: [{ subjects: [worker-a], severity: critical, message: suspect the host }]

  - name: it is still rebooting
    resources: [{ <<: *lost, conditions: [{ type: Ready, status: Unknown, since: now-8m }] }]
    expect: clear

  - name: it died before its drain had finished
    resources: [{ <<: *lost, annotations: { <<: *updating, machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-worker-a1 } }]
    expect: clear

  - name: no Nodes
    missing: [Node]
    expect: unknown
