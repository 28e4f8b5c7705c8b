shared:
  - &warning
    object: Service/shop/front
    reason: SyncFailed
    first: now-1h
    at: now-2m
    count: 25
    message: 'cannot attach the address: pool "public" not found'

cases:
  - name: an error that goes on
    events: [*warning]
    expect: found
    findings: [{ subject: front, message: 'SyncFailed on Service front in shop: cannot attach the address: pool "public" not found', advice: pool public }]

  - name: an object that is made anew for each try, while its owner of the same name reports progress
    events:
      - { <<: *warning, count: 1, first: now-40m, at: now-40m }
      - { <<: *warning, count: 1, first: now-20m, at: now-20m }
      - { <<: *warning, count: 1, first: now-2m, at: now-2m }
      - { object: Deployment/shop/front, type: Normal, reason: Recreated, at: now-1m }
    expect: found
    findings: [{ subject: front, severity: info, message: 'pool "public" not found' }]

  - name: it has only just begun
    events: [{ <<: *warning, first: now-5m }]
    expect: clear
    tooNew: [{ subject: front }]

  - name: the controller succeeded afterwards
    events: [*warning, { object: Service/shop/front, type: Normal, reason: Synced, at: now-1m, message: done }]
    expect: clear

  - name: the object works in spite of it
    resources: [{ kind: Deployment, namespace: shop, name: front, spec: { replicas: 1 }, status: { readyReplicas: 1 } }]
    events: [{ <<: *warning, object: Deployment/shop/front }]
    expect: found
    findings: [{ subject: front, severity: info, message: 'pool "public" not found' }]

  - name: a failure of no known class is a warning only in the platform
    events:
      - { <<: *warning, object: Service/openshift-ingress/edge, message: failed to register the instance }
      - { <<: *warning, message: failed to register the instance }
    expect: found
    findings:
      - { subject: edge, severity: warning, message: failed to register }
      - { subject: front, severity: info, message: failed to register }

  - name: a claim that was bound in the end
    resources: [{ kind: PersistentVolumeClaim, namespace: shop, name: data, status: { phase: Bound } }]
    events: [{ <<: *warning, object: PersistentVolumeClaim/shop/data }]
    expect: found
    findings: [{ subject: data, severity: info, message: 'pool "public" not found' }]

  - name: a notice that every cluster has
    events: [{ <<: *warning, reason: Deprecated, message: this field is deprecated }]
    expect: clear

  - name: no events
    missing: [events]
    expect: unknown
