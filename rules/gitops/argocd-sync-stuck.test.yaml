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

  - name: the claim is not bound
    resources:
      - { <<: *app, status: { operationState: *sync, resources: [{ version: v1, kind: PersistentVolumeClaim, namespace: shop, name: data }] } }
      - { kind: PersistentVolumeClaim, namespace: shop, name: data, created: now-5h, spec: { storageClassName: fast }, status: { phase: Pending } }
    events: [{ object: PersistentVolumeClaim/shop/data, reason: ProvisioningFailed, first: now-5h, at: now-1m, message: storageclass.storage.k8s.io "fast" not found }]
    expect: found
    findings: [{ subject: shop, message: waiting for healthy state of /PersistentVolumeClaim/data }]
    causedBy: [pvc-unbound]

  - name: applications were not collected
    expect: unknown
