shared:
  - &claim { kind: PersistentVolumeClaim, namespace: shop, name: data, created: now-2h, spec: { storageClassName: fast }, status: { phase: Pending } }
  - &late { kind: StorageClass, name: fast, volumeBindingMode: WaitForFirstConsumer }
  - &failed
    object: PersistentVolumeClaim/shop/data
    reason: ProvisioningFailed
    message: 'failed to provision volume with StorageClass "fast": rpc error: pool is offline'
    first: now-2h
    at: now-2m
    count: 30
  - &unbound "0/6 nodes are available: pod has unbound immediate PersistentVolumeClaims."
  - &pod
    kind: Pod
    namespace: shop
    name: db-0
    created: now-2h
    spec: { volumes: [{ persistentVolumeClaim: { claimName: data } }] }
    status: { phase: Pending }
    conditions: [{ type: PodScheduled, status: False, reason: Unschedulable, since: now-2h, message: *unbound }]
  - &monitoring
    kind: ClusterOperator
    name: monitoring
    conditions: [{ type: Degraded, status: True, since: now-1h, reason: UpdatingPrometheusFailed, message: *unbound }]

cases:
  - name: the provisioner fails
    resources: [*claim, *late]
    events: [*failed]
    expect: found
    findings: [{ subject: data, severity: warning, message: pool is offline, advice: Repair the provisioner }]

  - name: the class does not exist, and monitoring waits
    resources:
      - { <<: *claim, namespace: openshift-monitoring }
      - { <<: *pod, namespace: openshift-monitoring }
      - { <<: *late, name: standard }
      - *monitoring
    expect: found
    findings: [{ subject: data, message: Storage class fast does not exist }]
    causes: [pod-unschedulable, monitoring-rollout-failed]

  - name: two claims without a class are one finding
    resources: [{ <<: *claim, spec: {} }, { <<: *claim, name: logs, spec: {} }]
    expect: found
    findings: [{ subjects: [data, logs], severity: warning, message: No storage class is set }]

  - name: a node was picked, and no volume came
    resources: [{ <<: *claim, annotations: { volume.kubernetes.io/selected-node: worker-a } }]
    expect: found
    findings: [{ subject: data, message: Claim shop/data, severity: warning }]

  - name: only the events were collected
    events: [*failed]
    expect: found
    findings: [{ message: No volume can be had for data in shop, subject: data }]

  - name: only the pod was collected
    resources: [*pod]
    expect: found
    findings: [{ subject: data, message: hold up db-0 }]
    causes: [pod-unschedulable]

  - name: only an operator says so
    resources: [*monitoring]
    expect: found
    findings: [{ subject: monitoring, message: Pods of operator monitoring wait for an unbound claim }]
    causes: [monitoring-rollout-failed]

  - name: the claim alone does not say how its class binds
    resources: [*claim]
    expect: found
    findings: [{ subject: data, message: Claim shop/data, severity: info }]

  - name: its creation is the newest time in a loose file
    resources:
      - { kind: StorageClass, name: slow }
      - { kind: PersistentVolumeClaim, namespace: shop, name: data, created: now, spec: { storageClassName: gone }, status: { phase: Pending } }
    expect: found
    findings: [{ subject: data, message: "shop/data: Pending. Storage class gone" }]

  - name: it was created this moment in a whole gather
    version: 4.18.1
    resources:
      - { kind: PersistentVolumeClaim, namespace: shop, name: data, created: now, spec: { storageClassName: gone }, status: { phase: Pending } }
    empty: all
    expect: clear

  - name: no pod uses a claim that binds late
    resources: [*claim, *late]
    empty: all
    expect: clear

  - name: its pod lacks CPU, so the claim rightly waits
    resources:
      - *claim
      - *late
      - { <<: *pod, conditions: [{ type: PodScheduled, status: False, message: "0/6 nodes are available: 6 Insufficient cpu." }] }
    expect: clear

  - name: the claim is minutes old
    resources: [{ <<: *claim, created: now-3m }]
    expect: clear

  - name: it was bound after failing
    resources: [{ <<: *claim, status: { phase: Bound } }]
    events: [*failed]
    expect: clear

  - name: only a Normal event tells of it
    events:
      - { object: PersistentVolumeClaim/shop/data, type: Normal, reason: FailedBinding, first: now-1h, at: now-1m, count: 240, message: no persistent volumes available }
    expect: found
    findings: [{ subject: data, message: No volume can be had for data in shop }]

  - name: a claim that was not collected got its volume in the end
    events:
      - { object: PersistentVolumeClaim/shop/data, reason: ProvisioningFailed, first: now-1h, at: now-6m, count: 20, message: failed to provision volume }
      - { object: PersistentVolumeClaim/shop/data, type: Normal, reason: ProvisioningSucceeded, at: now-2m, message: provisioned }
    expect: unknown

  - name: only the scheduler's event tells of it
    events:
      - { object: Pod/shop/db-0, reason: FailedScheduling, first: now-1h, at: now-2m, count: 12, message: "0/6 nodes are available: pod has unbound immediate PersistentVolumeClaims." }
    expect: found
    findings: [{ subject: db-0, message: Unbound claims hold up db-0 in shop }]
    causes: [pod-unschedulable]

  - name: claims were not collected
    expect: unknown

  - name: no provisioner answers
    resources:
      - { kind: StorageClass, name: nfs, provisioner: nfs.csi.example.com }
      - { kind: PersistentVolumeClaim, namespace: shop, name: files, spec: { storageClassName: nfs }, status: { phase: Pending } }
    events: [{ object: PersistentVolumeClaim/shop/files, type: Normal, reason: ExternalProvisioning, message: Waiting for a volume to be created }]
    expect: found
    findings: [{ subject: files, message: "nfs.csi.example.com, has not answered" }]

  - name: two claims of one class fail for different reasons
    resources:
      - { kind: PersistentVolumeClaim, namespace: shop, name: big, spec: { storageClassName: nfs }, status: { phase: Pending } }
      - { kind: PersistentVolumeClaim, namespace: shop, name: raw, spec: { storageClassName: nfs }, status: { phase: Pending } }
    events:
      - { object: PersistentVolumeClaim/shop/big, reason: ProvisioningFailed, message: "rpc error: the pool has no room left" }
      - { object: PersistentVolumeClaim/shop/raw, reason: ProvisioningFailed, message: "rpc error: block mode is not supported" }
    expect: found
    findings: [{ subjects: [big], message: no room }, { subjects: [raw], message: block mode }]
