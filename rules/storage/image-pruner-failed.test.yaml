shared:
  - &operator
    kind: ClusterOperator
    name: image-registry
    conditions: [{ type: Degraded, status: True, since: now-9h, message: "ImagePrunerDegraded: Job has reached the specified backoff limit" }]
  - &job { kind: Job, namespace: openshift-image-registry, name: image-pruner-1, created: now-2d, conditions: [{ type: Failed, status: True }] }

cases:
  - name: the pruner could not reach the registry
    resources:
      - *operator
      - kind: Pod
        namespace: openshift-image-registry
        name: image-pruner-1-abcde
        status:
          phase: Failed
          containerStatuses: [{ name: image-pruner, state: { terminated: { exitCode: 1, message: "error: failed to ping registry" } } }]
    expect: found
    findings: [{ subject: image-registry, message: failed to ping registry }]
    causes: [clusteroperator-unhealthy]

  - name: the pruner's own resource says so, and its log why
    resources:
      - { kind: ImagePruner, name: cluster, conditions: [{ type: Failed, status: True, message: backoff limit }] }
      - { kind: Pod, namespace: openshift-image-registry, name: image-pruner-1-abcde, status: { phase: Failed } }
    logs: { openshift-image-registry/image-pruner-1-abcde/image-pruner: ["error: invalid image reference"] }
    expect: found
    findings: [{ subject: image-registry, message: invalid image reference }]

  - name: the last job failed
    resources: [*job]
    expect: found
    findings: [{ subject: image-registry, message: The image pruner failed }]

  - name: it holds up an update
    resources:
      - { kind: ClusterOperator, name: image-registry, conditions: [{ type: Degraded, status: True, since: now-1h, reason: ImagePrunerJobFailed, message: "ImagePrunerDegraded: Job has reached the specified backoff limit" }] }
      - kind: ClusterVersion
        name: version
        status: { history: [{ state: Partial, version: 4.18.2, startedTime: now-2h }, { state: Completed, version: 4.18.1, completionTime: now-30d }] }
        conditions: [{ type: Failing, status: True, since: now-1h, message: Cluster operator image-registry is degraded }]
    expect: found
    findings: [{ subject: image-registry, message: The image pruner failed }]
    causes: [upgrade-stalled]

  - name: a later job succeeded
    resources: [*job, { <<: *job, name: image-pruner-2, created: now-1d, conditions: [{ type: Complete, status: True }] }]
    expect: clear

  - name: the registry has no pod to talk to
    resources:
      - { kind: ImagePruner, name: cluster, conditions: [{ type: Failed, status: True, since: now-1h }] }
      - { kind: Pod, namespace: openshift-image-registry, name: image-registry-1, status: { phase: Pending }, conditions: [{ type: PodScheduled, status: False, since: now-2h }] }
    expect: found
    findings: [{ subject: image-registry, message: The image pruner failed }]
    causedBy: [pod-unschedulable]

  - name: nothing was collected
    expect: unknown
