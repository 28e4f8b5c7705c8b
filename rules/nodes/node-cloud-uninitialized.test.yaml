shared:
  - &node
    kind: Node
    name: worker-a
    created: now-40m
    spec: { taints: [{ key: node.cloudprovider.kubernetes.io/uninitialized, effect: NoSchedule }] }

cases:
  - name: the controller cannot find the instance
    resources: [*node]
    logs:
      openshift-cloud-controller-manager/ccm-5d9-x2k/cloud-controller-manager:
        - { at: now-2m, text: "error syncing 'worker-a': failed to get instance metadata: instance not found" }
    expect: found
    findings: [{ subject: worker-a, message: instance not found }]

  - name: the taint alone
    resources: [*node]
    expect: found
    findings: [{ subject: worker-a, message: The cloud controller has not initialized worker-a }]

  - name: the first minutes of a node
    resources: [{ <<: *node, created: now-3m }]
    expect: clear
    tooNew: [{ subject: worker-a }]

  - name: Nodes were not collected
    expect: unknown
