shared:
  - &unreached { type: ReachedIgnitionEndpoint, status: "False", reason: ignitionNotReached, since: now-2h }
  - &pool { kind: NodePool, namespace: clusters, name: blue-a, spec: { clusterName: blue, platform: { type: AWS } }, conditions: [*unreached] }
  - &machine
    kind: cluster.x-k8s.io/Machine
    namespace: clusters-blue
    name: blue-a-x1
    created: now-1h
    annotations: { hypershift.openshift.io/nodePool: clusters/blue-a }
    spec: { providerID: "aws:///us-east-1a/i-01" }
    status: { phase: Provisioned }

cases:
  - name: an instance runs and never asked
    resources: [*pool, *machine, { kind: HostedCluster, namespace: clusters, name: blue, status: { ignitionEndpoint: ignition.blue.example.com } }]
    expect: found
    findings: [{ subjects: [blue-a, blue-a-x1], message: Ignition payload, advice: ignition.blue.example.com }]

  - name: only the pool was collected
    resources:
      - <<: *pool
        conditions:
          - *unreached
          - { type: AllNodesHealthy, status: "False", reason: NodeProvisioning, since: now-1h, message: "1 of 1 machines are not healthy\nMachine blue-a-x1: NodeProvisioning" }
    expect: found
    findings: [{ subject: blue-a, message: Machine blue-a-x1 }]

  - name: a pool of zero
    resources: [*pool]
    expect: clear

  - name: the cloud has created no instance
    resources: [*pool, { <<: *machine, spec: {} }]
    expect: clear

  - name: an old empty pool was just scaled up
    resources: [*pool, { <<: *machine, created: now-3m }]
    expect: clear
    tooNew: [{ subject: blue-a }]

  - name: node pools were not collected
    expect: unknown
