shared:
  - &node { kind: Node, name: worker-0, labels: { sriov: "yes" } }
  - &state
    kind: sriovnetwork.openshift.io/SriovNetworkNodeState
    namespace: openshift-sriov-network-operator
    name: worker-0
    status: { syncStatus: Succeeded, interfaces: [{ name: ens2f0, altNames: [enp59s0f0], vendor: "8086", deviceID: 159b, pciAddress: "0000:3b:00.0" }] }
  - &policy { kind: sriovnetwork.openshift.io/SriovNetworkNodePolicy, namespace: openshift-sriov-network-operator, name: fast }
  - &spec { numVfs: 8, resourceName: fastnic, nodeSelector: { sriov: "yes" } }

cases:
  - name: the name is wrong
    resources: [*node, *state, { <<: *policy, spec: { <<: *spec, nicSelector: { vendor: "8086", pfNames: [ens1f0] } } }]
    expect: found
    findings: [{ subject: fast, message: [fastnic, "ens2f0 (8086:159b)"] }]

  - name: a range of functions on another name of the card
    resources: [*node, *state, { <<: *policy, spec: { <<: *spec, nicSelector: { deviceID: 159b, rootDevices: ["0000:3b:00.0"], pfNames: ["enp59s0f0#0-3"] } } }]
    expect: clear

  - name: the policy is for nodes that are still to come
    resources: [{ <<: *node, labels: {} }, *state, { <<: *policy, spec: { <<: *spec, nicSelector: { pfNames: [ens1f0] } } }]
    expect: clear

  - name: a pod waits for the resource
    resources:
      - *node
      - *state
      - { <<: *policy, spec: { <<: *spec, nicSelector: { pfNames: [ens1f0] } } }
      - kind: Pod
        namespace: ran
        name: du-0
        spec: { containers: [{ name: du, resources: { limits: { openshift.io/fastnic: "1" } } }] }
        status: { phase: Pending }
        conditions: [{ type: PodScheduled, status: "False", reason: Unschedulable, message: "0/1 nodes are available: 1 Insufficient openshift.io/fastnic." }]
    expect: found
    findings: [{ subject: fast, message: fits no card on worker-0 }]
    causes: [pod-unschedulable]

  - name: policies were not collected
    expect: unknown
