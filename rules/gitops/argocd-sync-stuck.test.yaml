shared:
  - &app { kind: argoproj.io/Application, namespace: openshift-gitops, name: shop }
  - &sync { phase: Running, startedAt: now-5h, message: waiting for healthy state of /PersistentVolumeClaim/data }

cases:
  - name: a wave waits for a claim
    resources: [{ <<: *app, status: { operationState: *sync } }]
    expect: found
    findings: [{ subject: shop, message: PersistentVolumeClaim/data, advice: terminate-op shop }]

  - name: the sync has just begun
    resources: [{ <<: *app, status: { operationState: { <<: *sync, startedAt: now-5m } } }]
    expect: clear
    tooNew: [{ subject: shop }]

  - name: applications were not collected
    expect: unknown
