shared:
  - &machine
    kind: cluster.x-k8s.io/Machine
    namespace: clusters-blue
    name: blue-a-x1
    created: now-1h
    metadata: { ownerReferences: [{ kind: MachineSet, name: blue-a }] }
    spec: { infrastructureRef: { kind: AWSMachine, name: blue-a-i1 } }
    status: { phase: Provisioning }
  - &steps { type: InfrastructureReady, status: "False", severity: Error, reason: InstanceProvisionFailed, message: 0 of 2 completed }

cases:
  - name: the provider's object has the error
    resources:
      - { <<: *machine, conditions: [*steps] }
      - kind: infrastructure.cluster.x-k8s.io/AWSMachine
        namespace: clusters-blue
        name: blue-a-i1
        conditions:
          - { <<: *steps, type: Ready }
          - { <<: *steps, type: InstanceReady, message: "failed to create AWSMachine instance: failed to run instance: InsufficientInstanceCapacity" }
    expect: found
    findings: [{ subjects: [blue-a-x1, blue-a-i1], message: InsufficientInstanceCapacity }]

  - name: the instance was terminated
    resources: [{ <<: *machine, spec: { providerID: "aws:///a/i-1" }, status: { phase: Failed, nodeRef: { name: n1 }, failureMessage: EC2 instance state "terminated" is unexpected } }]
    expect: found
    findings: [{ subject: blue-a-x1, message: '"terminated" is unexpected' }]

  - name: the same in the v1beta2 API
    resources: [{ <<: *machine, status: { deprecated: { v1beta1: { failureMessage: the image was not found } } } }]
    expect: found
    findings: [{ subject: blue-a-x1, message: image was not found }]

  - name: a failure that only its reason marks
    resources: [{ <<: *machine, conditions: [{ type: InfrastructureReady, status: "False", reason: VMCreateFailed, message: exceeded quota }] }]
    expect: found
    findings: [{ subject: blue-a-x1, message: exceeded quota }]

  - name: machines that have an instance or a node
    resources:
      - { <<: *machine, spec: { providerID: "aws:///a/i-1" }, conditions: [{ <<: *steps, message: failed to tag }] }
      - { <<: *machine, name: blue-a-x2, status: { phase: Running, nodeRef: { name: n1 } }, conditions: [{ <<: *steps, message: failed to tag }] }
    expect: clear

  - name: it waits for its bootstrap data
    resources: [{ <<: *machine, conditions: [{ <<: *steps, severity: Info, reason: WaitingForBootstrapData }] }]
    expect: clear

  - name: its node pool is not ready for it
    resources:
      - { <<: *machine, annotations: { hypershift.openshift.io/nodePool: clusters/blue-a }, status: { phase: Failed, failureMessage: no capacity in this zone } }
      - { kind: NodePool, namespace: clusters, name: blue-a, conditions: [{ type: Ready, status: "False", message: "Minimum availability requires 2 replicas, current 0 available", since: now-1h }] }
    expect: found
    findings: [{ subject: blue-a-x1, message: no capacity in this zone }]
    causes: [resource-unhealthy]

  - name: Machines were not collected
    expect: unknown
