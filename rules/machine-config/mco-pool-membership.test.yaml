shared:
  - &infra { kind: MachineConfigPool, name: infra, spec: { nodeSelector: { matchLabels: { node-role.kubernetes.io/infra: "" } } } }
  - &gpu { kind: MachineConfigPool, name: gpu, spec: { nodeSelector: { matchLabels: { node-role.kubernetes.io/gpu: "" } } } }
  - &worker { kind: MachineConfigPool, name: worker, spec: { nodeSelector: { matchLabels: { node-role.kubernetes.io/worker: "" } } } }

cases:
  - name: two custom pools
    resources:
      - *infra
      - *gpu
      - { kind: Node, name: worker-a, labels: { node-role.kubernetes.io/infra: "", node-role.kubernetes.io/gpu: "" } }
    expect: found
    findings: [{ subject: worker-a, message: none of them updates it }]

  - name: a custom pool on a control plane node
    resources:
      - *infra
      - { kind: Node, name: master-0, labels: { node-role.kubernetes.io/infra: "", node-role.kubernetes.io/master: "" } }
    expect: found
    findings: [{ subject: master-0, message: also matches custom pool infra }]

  - name: only the controller's log says so
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller:
        - { at: now-1m, text: "node worker-a belongs to 2 custom roles, cannot proceed with this Node" }
    expect: found
    findings: [{ subject: worker-a, message: belongs to 2 custom roles }]

  - name: worker with one custom pool, and a compact control plane
    empty: all
    resources:
      - *infra
      - *worker
      - { kind: Node, name: worker-a, labels: { node-role.kubernetes.io/infra: "", node-role.kubernetes.io/worker: "" } }
      - { kind: Node, name: master-0, labels: { node-role.kubernetes.io/master: "", node-role.kubernetes.io/worker: "" } }
    expect: clear

  - name: pools were not collected
    expect: unknown

  - name: only the alert was collected
    alerts: [{ name: MCCPoolAlert, labels: { node: master-0 } }]
    expect: found
    findings: [{ subject: master-0, message: MCCPoolAlert }]

  - name: an older controller refuses a control plane node with a custom role
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller:
        - { at: now-1m, text: "node master-0 has both master role and custom role infra" }
    expect: found
    findings: [{ subject: master-0, message: both master role and custom role infra }]

  - name: a pool with an empty selector has no nodes
    empty: all
    resources:
      - { kind: MachineConfigPool, name: spare, spec: { nodeSelector: {} } }
      - { kind: Node, name: master-0, labels: { node-role.kubernetes.io/master: "" } }
    expect: clear

  - name: an arbiter with a custom role
    resources:
      - *infra
      - kind: MachineConfigPool
        name: arbiter
        spec: { nodeSelector: { matchExpressions: [{ key: node-role.kubernetes.io/arbiter, operator: Exists }] } }
      - { kind: Node, name: arbiter-0, labels: { node-role.kubernetes.io/infra: "", node-role.kubernetes.io/arbiter: "" } }
    expect: found
    findings: [{ subject: arbiter-0, message: none of them updates it }]
