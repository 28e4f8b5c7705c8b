shared:
  - &claim { kind: PersistentVolumeClaim, namespace: shop, name: data, spec: { resources: { requests: { storage: 20Gi } } }, status: { phase: Bound, capacity: { storage: 10Gi } } }

cases:
  - name: the storage system refuses
    resources: [{ <<: *claim, conditions: [{ type: Resizing, status: True, since: now-2h }] }]
    events: [{ object: PersistentVolumeClaim/shop/data, reason: VolumeResizeFailed, message: the pool is full }]
    expect: found
    findings: [{ subject: data, severity: warning, message: "asks for 20Gi and still has 10Gi: the pool is full" }]

  - name: it waits for a pod
    resources: [{ <<: *claim, conditions: [{ type: FileSystemResizePending, status: True, since: now-2h }] }]
    expect: found
    findings: [{ subject: data, severity: info, message: when a pod next mounts it }]

  - name: it has just begun
    resources: [{ <<: *claim, conditions: [{ type: Resizing, status: True, since: now-2m }] }]
    expect: clear

  - name: claims were not collected
    expect: unknown

  - name: the error is in a condition
    resources: [{ <<: *claim, conditions: [{ type: ControllerResizeError, status: True, message: over quota }] }]
    expect: found
    findings: [{ subject: data, message: over quota }]
