shared:
  - &refused { type: PodScheduled, status: False, since: now-25m, message: "0/2 nodes are available: 1 node(s) didn't match pod topology spread constraints, 1 node(s) had untolerated taint(s)." }
  - &even { maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: { matchLabels: { app: web } } }
  - &running { kind: Pod, namespace: shop, name: web-1, labels: { app: web }, spec: { nodeName: worker-a } }
  - &pod { <<: *running, name: web-2, status: { phase: Pending }, conditions: [*refused], spec: { topologySpreadConstraints: [*even] } }
  - &a { kind: Node, name: worker-a, labels: { zone: zone-a } }
  - &b { kind: Node, name: infra-b, labels: { zone: zone-b }, spec: { taints: [{ key: infra, effect: NoSchedule }] } }

cases:
  - name: a tainted zone counts as empty
    resources: [*a, *b, *running, *pod]
    expect: found
    findings: [{ subject: web-2, message: ["has to go to zone-b", "infra-b: taint infra:NoSchedule"], advice: nodeTaintsPolicy }]

  - name: the nodes lack the topology key
    resources: [*a, *b, { <<: *pod, spec: { topologySpreadConstraints: [{ <<: *even, topologyKey: rack }] } }]
    expect: found
    findings: [{ subject: web-2, message: that label is missing from worker-a }]

  - name: too few domains
    resources: [*a, *b, *running, { <<: *pod, spec: { topologySpreadConstraints: [{ <<: *even, minDomains: 3, nodeTaintsPolicy: Honor }] } }]
    expect: found
    findings: [{ subject: web-2, message: asks for 3 domains where there are 1 }]

  - name: tainted nodes are left out
    resources: [*a, *b, *running, { <<: *pod, spec: { topologySpreadConstraints: [{ <<: *even, nodeTaintsPolicy: Honor }] } }]
    expect: clear

  - name: the empty zone's node is down
    resources: [*a, { <<: *b, spec: { taints: [{ key: node.kubernetes.io/unreachable, effect: NoSchedule }] } }, *running, *pod]
    expect: clear

  - name: the running pod is of another revision, which does not count
    resources:
      - [*a, *b, { <<: *running, labels: { app: web, pod-template-hash: old } }]
      - <<: *pod
        labels: { app: web, pod-template-hash: new }
        spec: { topologySpreadConstraints: [{ <<: *even, matchLabelKeys: [pod-template-hash] }] }
    expect: clear

  - name: a zone that the pod does not select is left out
    resources: [*a, *b, *running, { <<: *pod, spec: { nodeSelector: { zone: zone-a }, topologySpreadConstraints: [*even] } }]
    expect: clear

  - name: that zone counts if node affinity is ignored
    resources:
      - [*a, *b, *running]
      - { <<: *pod, spec: { nodeSelector: { zone: zone-a }, topologySpreadConstraints: [{ <<: *even, nodeAffinityPolicy: Ignore }] } }
    expect: found
    findings: [{ subject: web-2, message: has to go to zone-b }]

  - name: pods were not collected
    expect: unknown
