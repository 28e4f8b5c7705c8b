shared:
  - &refused { type: PodScheduled, status: False, since: now-25m, message: "0/2 nodes are available: 2 node(s) didn't match pod anti-affinity rules." }
  - &apart { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: zone, labelSelector: { matchLabels: { app: web } } }] } }
  - &web { kind: Pod, namespace: shop, labels: { app: web }, metadata: { ownerReferences: [{ kind: ReplicaSet, name: web-5d8f }] } }
  - &pod { <<: *web, name: web-new, status: { phase: Pending }, conditions: [*refused], spec: { affinity: *apart } }
  - &running { <<: *web, name: web-old, spec: { nodeName: worker-a } }
  - &a { kind: Node, name: worker-a, labels: { zone: a } }
  - &b { kind: Node, name: worker-b, labels: { zone: a } }

cases:
  - name: both nodes are in the zone of the first replica
    resources: [*a, *b, *running, *pod]
    expect: found
    findings: [{ subject: web-new, message: "for app=web by zone keeps shop/web off worker-a and worker-b", advice: lower the replicas }]

  - name: a rollout waits for its own old pod
    resources: [*a, *b, { <<: *running, metadata: { ownerReferences: [{ kind: ReplicaSet, name: web-77c4 }] } }, *pod]
    expect: found
    findings: [{ subject: web-new, message: its own older pods, advice: maxSurge to 0 }]

  - name: it is the running pod that forbids it
    resources:
      - *a
      - { kind: Pod, namespace: shop, name: db, spec: { nodeName: worker-a, affinity: *apart } }
      - <<: *pod
        spec: {}
        conditions: [{ <<: *refused, message: "0/1 nodes are available: 1 node(s) didn't satisfy existing pods anti-affinity rules." }]
    expect: found
    findings: [{ subject: web-new, message: because of 1 pod of shop/db }]

  - name: the free zone's node is cordoned
    resources: [*a, { <<: *b, labels: { zone: b }, spec: { unschedulable: true } }, *running, *pod]
    expect: clear

  - name: the like pod is in another namespace
    resources: [*a, *b, { <<: *running, namespace: other }, *pod]
    expect: clear

  - name: the term lists that other namespace
    resources:
      - [*a, *b, { <<: *running, namespace: other }]
      - <<: *pod
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - { topologyKey: zone, labelSelector: { matchLabels: { app: web } }, namespaces: [other] }
    expect: found
    findings: [{ subject: web-new, message: other/web }]

  - name: the term selects that other namespace by a label
    resources:
      - [*a, *b, { <<: *running, namespace: other }, { kind: Namespace, name: other, labels: { team: shop } }]
      - <<: *pod
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - { topologyKey: zone, labelSelector: { matchLabels: { app: web } }, namespaceSelector: { matchLabels: { team: shop } } }
    expect: found
    findings: [{ subject: web-new, message: other/web }]

  - name: pods were not collected
    expect: unknown
