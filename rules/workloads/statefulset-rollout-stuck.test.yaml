shared:
  - &set { kind: StatefulSet, namespace: shop, name: db, spec: { podManagementPolicy: OrderedReady, updateStrategy: { type: RollingUpdate } }, status: { updateRevision: db-good } }
  - &pod { kind: Pod, namespace: shop, name: db-2, labels: { controller-revision-hash: db-bad }, metadata: { ownerReferences: [{ kind: StatefulSet, name: db }] }, spec: { nodeName: worker-a }, conditions: [{ type: Ready, status: False, since: now-1h }] }

cases:
  - name: the corrected template does not reach the broken pod
    resources: [*set, *pod]
    expect: found
    findings: [{ subject: db, message: waits for db-2 to become ready with the older revision db-bad, advice: If the present template is the corrected one }]

  - name: the pod has the newest revision
    resources: [*set, { <<: *pod, labels: { controller-revision-hash: db-good } }]
    expect: clear

  - name: a partition keeps it on the old revision
    resources: [{ <<: *set, spec: { updateStrategy: { rollingUpdate: { partition: 3 } } } }, *pod]
    expect: clear

  - name: its node is down
    resources: [*set, *pod, { kind: Node, name: worker-a, conditions: [{ type: Ready, status: Unknown }] }]
    expect: clear

  - name: StatefulSets were not collected
    expect: unknown
