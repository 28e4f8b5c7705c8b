shared:
  - &deployment { kind: Deployment, namespace: shop, name: cart, spec: { replicas: 2 }, conditions: [{ type: Available, status: False, since: now-1h }] }
  - &pod { kind: Pod, namespace: shop, name: cart-5d9c-a, metadata: { ownerReferences: [{ kind: ReplicaSet, name: cart-5d9c }] } }

cases:
  - name: nothing is ready, and its pods were not collected
    resources: [*deployment]
    expect: found
    findings: [{ severity: warning, message: cart has 0 of 2 replicas ready }]

  - name: past its deadline
    resources: [{ <<: *deployment, status: { readyReplicas: 1 }, conditions: [{ type: Progressing, status: False, reason: ProgressDeadlineExceeded }] }]
    expect: found
    findings: [{ severity: info }]

  - name: a pod says why
    resources: [*deployment, *pod]
    expect: clear

  - name: Deployments were not collected
    expect: unknown
