shared:
  - &config { kind: ImageRegistry, name: cluster, spec: { managementState: Managed } }
  - &unconfigured { type: Degraded, status: True, since: now-3h, reason: StorageNotConfigured, message: storage backend not configured }
  - &rwo "Unable to apply resources: unable to sync storage configuration: cannot use ReadWriteOnce access mode with more than one replica"
  - &operator { kind: ClusterOperator, name: image-registry }

cases:
  - name: no storage is configured
    resources:
      - { <<: *config, conditions: [*unconfigured] }
      - { <<: *operator, conditions: [{ type: Available, status: False, since: now-3h }] }
    expect: found
    findings: [{ subject: cluster, message: The image registry is down for lack of usable storage, severity: critical, advice: spec.storage }]
    causes: [clusteroperator-unhealthy]

  - name: the operator alone reports the access mode
    resources: [{ <<: *operator, conditions: [{ type: Progressing, status: True, since: now-1h, message: *rwo }] }]
    expect: found
    findings: [{ subject: image-registry, message: The image registry's operator cannot set up its storage, severity: warning, advice: rolloutStrategy to Recreate }]

  - name: the bucket is gone
    resources: [{ <<: *config, conditions: [{ type: StorageExists, status: False, since: now-1h, message: NoSuchBucket }] }]
    expect: found
    findings: [{ subject: cluster, message: NoSuchBucket, advice: bucket }]

  - name: only the operator's log was collected
    logs:
      openshift-image-registry/cluster-image-registry-operator-1/operator: [{ at: now-9m, repeat: 5, every: 1m, text: *rwo }]
    expect: found
    findings: [{ subject: image-registry, message: The image registry's operator cannot set up its storage }]

  - name: emptyDir works, for now
    resources: [{ <<: *config, spec: { managementState: Managed, storage: { emptyDir: {} } } }]
    expect: found
    findings: [{ subject: cluster, message: "The image registry keeps its images in an emptyDir, and loses them with its pod", status: exposed }]

  - name: it holds up an update
    resources:
      - { kind: ClusterOperator, name: image-registry, conditions: [{ type: Degraded, status: True, since: now-1h, reason: StorageNotConfigured, message: "storage backend not configured" }] }
      - kind: ClusterVersion
        name: version
        status: { history: [{ state: Partial, version: 4.18.2, startedTime: now-2h }, { state: Completed, version: 4.18.1, completionTime: now-30d }] }
        conditions: [{ type: Failing, status: True, since: now-1h, message: Cluster operator image-registry is degraded }]
    expect: found
    findings: [{ subject: image-registry, message: The image registry's operator cannot set up its storage }]
    causes: [upgrade-stalled]

  - name: the registry is removed
    resources: [{ <<: *config, spec: { managementState: Removed }, conditions: [*unconfigured] }]
    expect: clear

  - name: the operator says that it is removed
    resources: [{ <<: *operator, conditions: [*unconfigured, { type: Available, status: True, message: The registry is removed }] }]
    expect: clear

  - name: an administrator is in the middle of setting it up
    resources: [{ <<: *config, conditions: [{ <<: *unconfigured, since: now-1m }] }]
    expect: clear

  - name: nothing was collected
    expect: unknown
