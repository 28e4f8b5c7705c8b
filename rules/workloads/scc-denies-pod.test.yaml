shared:
  - &text 'pods "cart-5d9c-" is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable by user or serviceaccount, runAsUser: Invalid value: 0]'
  - &event { object: ReplicaSet/shop/cart-5d9c, reason: FailedCreate, first: now-2h, at: now-14m, count: 25, message: *text }
  - &deployment { kind: Deployment, namespace: shop, name: cart, conditions: [{ type: ReplicaFailure, status: True, since: now-2h, message: *text }] }

cases:
  - name: the event and the Deployment say the same
    resources: [*deployment]
    events: [*event]
    expect: found
    findings: [{ subjects: [cart], message: "No SCC admits the pods of shop/cart", advice: -n shop }]

  - name: the Deployment alone
    resources: [*deployment]
    expect: found
    findings: [{ subject: cart, message: No SCC admits the pods of shop/cart }]

  - name: pod security refuses a DaemonSet
    events: [{ <<: *event, object: DaemonSet/shop/agent, message: 'pods "agent-x" is forbidden: violates PodSecurity "restricted:latest": host namespaces' }]
    expect: found
    findings: [{ message: The pod security level of shop refuses the pods of shop/agent, subject: agent, advice: pod-security.kubernetes.io/enforce }]

  - name: a mere warning
    events: [{ <<: *event, message: 'would violate PodSecurity "restricted:latest"' }]
    expect: clear

  - name: the first seconds of a namespace
    events: [{ <<: *event, first: now-70s, at: now-1m, count: 9 }]
    expect: clear

  - name: a later attempt worked
    events: [*event, { <<: *event, type: Normal, reason: SuccessfulCreate, at: now-5m, message: Created pod }]
    expect: clear

  - name: the Deployment has its pods by now
    resources: [{ kind: Deployment, namespace: shop, name: cart, spec: { replicas: 2 }, status: { updatedReplicas: 2 } }]
    events: [*event]
    expect: clear

  - name: only an operator tells of it
    resources:
      - kind: ClusterOperator
        name: ingress
        conditions: [{ type: Degraded, status: True, since: now-1h, message: 'pods "router-" is forbidden: unable to validate against any security context constraint' }]
    expect: found
    findings: [{ subject: ingress, message: Security admission refuses the pods of ingress }]
    causes: [clusteroperator-unhealthy]

  - name: nothing was collected
    expect: unknown
