shared:
  - &short { type: AllMachinesReady, status: "False", reason: NoSuitableAgents, since: now-1h, message: "1 of 2 machines are not ready\nMachine blue-a-x1: NoSuitableAgents" }
  - &pool { kind: NodePool, namespace: clusters, name: blue-a, spec: { clusterName: blue, platform: { agent: { agentLabelSelector: { matchLabels: { rack: a } } } } } }
  - &agent { kind: agent-install.openshift.io/Agent, namespace: hosts, labels: { rack: a }, spec: { approved: true } }

cases:
  - name: each Agent is ruled out for another reason
    resources:
      - { <<: *pool, conditions: [*short] }
      - { kind: HostedCluster, namespace: clusters, name: blue, spec: { platform: { agent: { agentNamespace: hosts } } } }
      - { kind: cluster.x-k8s.io/Machine, namespace: clusters-blue, name: blue-a-x0, annotations: { hypershift.openshift.io/nodePool: clusters/blue-a }, spec: { providerID: "agent://a1" } }
      - { <<: *agent, name: a1, conditions: [{ type: Bound, status: "True" }] }
      - { <<: *agent, name: a2, spec: { approved: false } }
      - { <<: *agent, name: a3, labels: { rack: b } }
      - { <<: *agent, name: a4, namespace: elsewhere, spec: { approved: false } }
    expect: found
    findings: [{ subjects: [blue-a], message: ["bound to a cluster: a1", "not approved: a2;", "agentLabelSelector: a3"] }]

  - name: the hosts are installing
    resources: [{ <<: *pool, conditions: [{ <<: *short, reason: InstallationInProgress, message: 1 of 2 machines are not ready }] }]
    expect: clear

  - name: node pools were not collected
    expect: unknown
