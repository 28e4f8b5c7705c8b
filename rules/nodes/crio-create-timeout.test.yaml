shared:
  - &pod { kind: Pod, namespace: shop, name: db-0, created: now-40m, spec: { nodeName: worker-a }, status: { phase: Pending } }
  - &retry
    object: Pod/shop/db-0
    reason: Failed
    message: "Error: Kubelet may be retrying requests that are timing out in CRI-O due to system load"
    first: now-35m
    at: now-1m

cases:
  - name: one pod points to its volume
    resources: [*pod]
    events: [*retry]
    expect: found
    findings: [{ subject: db-0, message: timing out in CRI-O, advice: relabelling }]

  - name: several pods point to load
    resources: [*pod, { <<: *pod, name: cart-1 }]
    events: [*retry, { <<: *retry, object: Pod/shop/cart-1, message: "error reserving ctr name k8s_cart: name is reserved" }]
    expect: found
    findings: [{ subjects: [db-0, cart-1], message: name is reserved, advice: load on worker-a }]

  - name: the container's state tells, though it last ended well
    resources:
      - <<: *pod
        status:
          phase: Running
          containerStatuses:
            - name: db
              ready: false
              state: { waiting: { reason: CreateContainerError, message: "error reserving ctr name k8s_db" } }
              lastState: { terminated: { exitCode: 0, message: shutting down } }
    expect: found
    findings: [{ subject: db-0, message: error reserving ctr name k8s_db }]

  - name: the pod started after some retries
    resources: [{ <<: *pod, status: { phase: Running }, conditions: [{ type: Ready, status: True }] }]
    events: [*retry]
    expect: clear

  - name: the first retries
    resources: [{ <<: *pod, created: now-4m }]
    events: [{ <<: *retry, first: now-2m }]
    expect: clear
    tooNew: [{ subject: db-0 }]

  - name: pods were not collected
    expect: unknown
