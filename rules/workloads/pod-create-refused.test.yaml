shared:
  - &event { object: DaemonSet/shop/agent, reason: FailedCreate, first: now-1h, at: now-3m, count: 20 }

cases:
  - name: its service account is missing
    events: [{ <<: *event, message: 'pods "agent-" is forbidden: serviceaccount "agent" not found' }]
    expect: found
    findings: [{ subject: agent, message: serviceaccount "agent" not found }]

  - name: a quota has its own rule
    events: [{ <<: *event, message: "is forbidden: exceeded quota: compute" }]
    expect: clear

  - name: the DaemonSet still lacks a pod
    events: [&refused { <<: *event, message: 'pods "agent-" is forbidden: no runtime class "kata"' }]
    resources: [{ kind: DaemonSet, namespace: shop, name: agent, status: { desiredNumberScheduled: 3, updatedNumberScheduled: 2 } }]
    expect: found
    findings: [{ subject: agent, message: no runtime class }]

  - name: the DaemonSet has all its pods by now
    events: [*refused]
    resources: [{ kind: DaemonSet, namespace: shop, name: agent, status: { desiredNumberScheduled: 3, updatedNumberScheduled: 3 } }]
    empty: all
    expect: clear

  - name: a Deployment got all its pods after the last refusal
    events: [{ <<: *refused, object: ReplicaSet/shop/web-5d8f7c9b6d }]
    resources:
      - kind: Deployment
        namespace: shop
        name: web
        spec: { replicas: 2 }
        status: { updatedReplicas: 2 }
        conditions: [{ type: Progressing, status: True, lastUpdateTime: now-1m }]
    empty: all
    expect: clear

  - name: the event names no object, as in an Insights archive
    resources:
      - apiVersion: v1
        kind: Event
        namespace: shop
        name: "000001"
        type: Warning
        reason: FailedCreate
        message: 'pods "web-74d456756d-" is forbidden: no runtime class "kata"'
        firstTimestamp: now-1h
        lastTimestamp: now-3m
        count: 20
    expect: found
    findings: [{ subject: web, message: The pods of shop/web are not created }]

  - name: nothing was collected
    expect: unknown
