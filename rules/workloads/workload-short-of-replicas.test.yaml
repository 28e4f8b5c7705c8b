shared:
  - &deployment { kind: Deployment, namespace: shop, name: cart, spec: { replicas: 2 }, conditions: [{ type: Available, status: False, since: now-1h }] }
  - &pod { kind: Pod, namespace: shop, name: cart-5d9c-a, metadata: { ownerReferences: [{ kind: ReplicaSet, name: cart-5d9c }] } }

cases:
  - name: nothing is ready, and its pods were not collected
    resources: [*deployment]
    expect: found
    findings: [{ subject: cart, severity: warning, message: cart has 0 of 2 replicas ready }]

  - name: past its deadline
    resources: [{ <<: *deployment, status: { readyReplicas: 1 }, conditions: [{ type: Progressing, status: False, reason: ProgressDeadlineExceeded }] }]
    expect: found
    findings: [{ subject: cart, message: "In shop, cart has 1 of 2 replicas ready, and the rollout is not moving", severity: info }]

  - name: a pod says why
    resources: [*deployment, *pod]
    expect: clear

  - name: Deployments were not collected
    expect: unknown

  - name: a DaemonSet's pods do not exist
    resources: [{ kind: DaemonSet, namespace: shop, name: agent, status: { desiredNumberScheduled: 3, numberReady: 1 } }]
    empty: [Pod]
    expect: found
    findings: [{ subject: agent, severity: warning, message: "DaemonSet agent has 1 of 3 replicas ready, and the missing pods do not exist" }]

  - name: a StatefulSet whose pods were not collected
    resources: [{ kind: StatefulSet, namespace: shop, name: db, spec: { replicas: 3 }, status: { readyReplicas: 2 } }]
    expect: found
    findings: [{ subject: db, severity: info, message: StatefulSet db has 2 of 3, advice: oc adm inspect namespace/shop }]

  - name: a StatefulSet that is starting its pods in turn
    resources: [{ kind: StatefulSet, namespace: shop, name: db, spec: { replicas: 3 }, status: { readyReplicas: 2 } }]
    events: [{ object: StatefulSet/shop/db, type: Normal, reason: SuccessfulCreate, message: create Pod db-2, at: now-1m }]
    empty: [Deployment]
    expect: clear
