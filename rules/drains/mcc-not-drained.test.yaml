shared:
  - &unfixed { nodeName: node-a, containers: [{ name: machine-config-controller, env: [{ name: POD_NAME }] }] }
  - &pod
    kind: Pod
    namespace: openshift-machine-config-operator
    name: machine-config-controller-1
    spec: { nodeName: node-a }
    status: { phase: Running, containerStatuses: [{ restartCount: 1 }] }
  - &finished
    machineconfiguration.openshift.io/state: Working
    machineconfiguration.openshift.io/desiredDrain: drain-rendered-master-2
    machineconfiguration.openshift.io/lastAppliedDrain: drain-rendered-master-2
  - &running { <<: *finished, machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-master-1 }
  - &node
    kind: Node
    name: node-a
    labels: { node-role.kubernetes.io/master: "" }
    annotations: *finished
    spec: { unschedulable: true }
    conditions: [{ type: Ready, status: Unknown, since: now-25m }]
  - &own-drain
    - { at: now-5h, text: "node node-a: initiating drain" }
    - "node node-a: operation successful; applying completion annotation"
  - &reboot
    - { object: Node/node-a, at: now-50m, type: Normal, reason: Drain, message: Draining node to update config. }
    - {
        object: Node/node-a,
        at: now-48m,
        type: Normal,
        reason: Reboot,
        message: Node will reboot into config rendered-master-2,
      }

cases:
  - name: the controller is down with its drained node
    version: "4.11.0"
    resources: [*pod, *node, { kind: Node, name: worker-a, annotations: *running }]
    events: *reboot
    expect: found
    findings:
      - subjects: [machine-config-controller-1, node-a]
        status: active
        message: "Waiting for it: worker-a"
        evidence: [spec.nodeName, Draining node to update config]
        advice: delete pod machine-config-controller-1
    causes: [control-plane-node-down]

  - name: the node never came back
    resources: [*pod, { <<: *node, conditions: [{ type: Ready, status: Unknown, since: now-3h }] }]
    expect: found
    findings: [{ subjects: [machine-config-controller-1, node-a], message: "went down with that node's reboot" }]
    unrelated: [control-plane-node-down]

  - name: the node has been away for 90 minutes
    resources: [*pod, { <<: *node, conditions: [{ type: Ready, status: Unknown, since: now-90m }] }]
    expect: found
    findings: [{ subjects: [machine-config-controller-1, node-a], message: "went down with that node's reboot" }]
    causes: [control-plane-node-down]

  - name: a fixed controller, read before its node began a normal reboot
    version: "4.14.3"
    resources: [*pod, &rebooting { <<: *node, conditions: [{ type: Ready, status: Unknown, since: now-2m }] }]
    expect: found
    findings: [{ subjects: [machine-config-controller-1, node-a], severity: info, message: probably moved }]

  - name: the same, but its log shows that it stayed
    version: "4.14.3"
    resources: [*pod, *rebooting]
    logs: { openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: *own-drain }
    expect: found
    findings: [{ subjects: [machine-config-controller-1, node-a], severity: warning, status: active, message: regression }]

  - name: its previous log proves it, on a fixed version
    version: "4.13.4"
    resources: [*pod]
    logs:
      { "openshift-machine-config-operator/machine-config-controller-1/machine-config-controller:previous": *own-drain }
    expect: found
    findings: [{ subjects: [machine-config-controller-1, node-a], status: past, message: [its own node node-a, regression] }]

  - name: a fresh log, with the node known from the scheduler's event
    events:
      - object: Pod/openshift-machine-config-operator/machine-config-controller-1
        reason: Scheduled
        message: Successfully assigned openshift-machine-config-operator/machine-config-controller-1 to node-a
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller:
        ["node node-a: initiating drain", "node node-a: operation successful; applying completion annotation"]
    expect: found
    findings: [{ subjects: [machine-config-controller-1, node-a], status: active, message: finished draining its own node }]

  - name: the pod is older than its node's drain and reboot
    version: "4.11.0"
    resources: [*pod]
    events: *reboot
    expect: found
    findings: [{ subjects: [machine-config-controller-1, node-a], status: past, message: through its drain and reboot }]

  - name: a long reboot left only the pod's eviction
    version: "4.11.0"
    events:
      - *reboot
      - object: Pod/openshift-machine-config-operator/machine-config-controller-0
        at: now-45m
        reason: TaintManagerEviction
        message: Marking for deletion Pod openshift-machine-config-operator/machine-config-controller-0
    expect: found
    findings: [{ subjects: [machine-config-controller-0, node-a], status: past, message: 3m after node-a }]

  - name: the unfixed build at rest
    resources: [{ <<: *pod, spec: *unfixed }]
    expect: found
    findings: [{ subject: machine-config-controller-1, status: exposed, message: has the POD_NAME variable }]

  - name: only its Deployment was collected
    version: "4.11.0"
    resources: [{ <<: *pod, kind: Deployment, name: machine-config-controller, spec: { template: { spec: *unfixed } } }]
    expect: found
    findings: [{ subject: machine-config-controller, status: exposed, message: has the POD_NAME variable }]

  - name: the drain is still running
    resources: [*pod, { <<: *node, annotations: *running }]
    empty: all
    expect: clear

  - name: it drained another node, and uncordoned its own
    resources: [*pod]
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller:
        - "node node-b: initiating drain"
        - "node node-b: operation successful; applying completion annotation"
        - "node node-a: initiating drain"
        - "node node-a: uncordoning"
        - "node node-a: operation successful; applying completion annotation"
    empty: all
    expect: clear

  - name: it landed on a master that had already rebooted
    version: "4.11.0"
    resources: [{ <<: *pod, created: now-30m }]
    events: *reboot
    empty: all
    expect: clear

  - name: the same events on the fixed nightly
    version: 4.11.0-0.nightly-2022-08-16-032235
    resources: [*pod]
    events: *reboot
    empty: all
    expect: clear

  - name: a single node always reboots with its controller
    version: "4.11.0"
    topology: SingleReplica
    resources: [{ <<: *pod, spec: *unfixed }, *node]
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown
