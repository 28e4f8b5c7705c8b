shared:
  - &machine
    kind: cluster.x-k8s.io/Machine
    namespace: clusters-blue
    name: blue-a-x1
    created: now-40m
    metadata: { ownerReferences: [{ kind: MachineSet, name: blue-a }] }
    spec: { providerID: "aws:///a/i-01", infrastructureRef: { kind: AWSMachine } }

cases:
  - name: no node after forty minutes
    resources: [{ <<: *machine, conditions: [{ type: NodeHealthy, status: Unknown, message: "Waiting for a Node with spec.providerID aws:///a/i-01 to exist" }] }]
    expect: found
    findings: [{ subject: blue-a-x1, message: [no node, i-01 to exist] }]

  - name: bare metal takes longer
    resources: [{ <<: *machine, spec: { providerID: "agent://a1", infrastructureRef: { kind: AgentMachine } } }]
    expect: clear
    tooNew: [{ subject: blue-a-x1 }]

  - name: it has joined
    resources: [{ <<: *machine, status: { nodeRef: { name: n1 } } }]
    expect: clear

  - name: Machines were not collected
    expect: unknown
