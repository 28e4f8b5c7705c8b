shared:
  - &refused { type: PodScheduled, status: False, since: now-25m, message: "0/1 nodes are available: 1 node(s) had volume node affinity conflict." }
  - &volumes [{ persistentVolumeClaim: { claimName: data } }]
  - &pod { kind: Pod, namespace: shop, name: db-0, status: { phase: Pending }, conditions: [*refused], spec: { volumes: *volumes } }
  - &claim { kind: PersistentVolumeClaim, namespace: shop, name: data, spec: { volumeName: disk } }
  - &disk { kind: PersistentVolume, name: disk, spec: { nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions: [{ key: zone, operator: In, values: [b] }] }] } } } }
  - &a { kind: Node, name: worker-a, labels: { zone: a } }
  - &b { kind: Node, name: worker-b, labels: { zone: b } }

cases:
  - name: no node is in the volume's zone
    resources: [*a, *claim, *disk, *pod]
    expect: found
    findings: [{ subject: db-0, message: "volume disk needs a node with zone in (b), but the nodes have zone=a" }]

  - name: the pod selects another zone
    resources: [*a, *b, *claim, *disk, { <<: *pod, spec: { volumes: *volumes, nodeSelector: { zone: a } } }]
    expect: found
    findings: [{ subject: db-0, message: "only worker-b, which the pod may not use" }]

  - name: the volume's node is cordoned
    resources: [*a, { <<: *b, spec: { unschedulable: true } }, *claim, *disk, *pod]
    expect: clear

  - name: pods were not collected
    expect: unknown
