shared:
  - &refused { type: PodScheduled, status: False, since: now-25m, message: "0/2 nodes are available: 2 node(s) didn't match pod affinity rules." }
  - &beside { podAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: host, labelSelector: { matchLabels: { app: cache } } }] } }
  - &pod { kind: Pod, namespace: shop, name: web, status: { phase: Pending }, conditions: [*refused], spec: { affinity: *beside } }
  - &cache { kind: Pod, namespace: shop, name: cache, labels: { app: cache }, spec: { nodeName: worker-b } }
  - &a { kind: Node, name: worker-a, labels: { host: a } }
  - &b { kind: Node, name: worker-b, labels: { host: b } }

cases:
  - name: no such pod runs
    resources: [*a, *b, *pod]
    expect: found
    findings: [{ subject: web, message: "a pod that has app=cache, but no such pod in shop" }]

  - name: it runs on a node that the pod may not use
    resources: [*a, { <<: *b, spec: { taints: [{ key: memory, effect: NoSchedule }] } }, *cache, *pod]
    expect: found
    findings: [{ subject: web, message: ["run only in b", "worker-b: taint memory:NoSchedule"] }]

  - name: the first of a group that keeps together
    resources: [*a, *b, { <<: *pod, labels: { app: cache } }]
    expect: clear

  - name: its companion runs
    resources: [*a, *b, *cache, *pod]
    expect: clear

  - name: pods were not collected
    expect: unknown
