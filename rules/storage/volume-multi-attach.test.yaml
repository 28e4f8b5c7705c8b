shared:
  - &pod
    kind: Pod
    namespace: shop
    name: db-0
    created: now-40m
    spec: { nodeName: worker-b }
    status: { phase: Pending }
  - &event
    object: Pod/shop/db-0
    reason: FailedAttachVolume
    message: Multi-Attach error for volume "pvc-1" Volume is already exclusively attached to one node
    at: now-39m

cases:
  - name: a dead node holds the volume
    resources:
      - *pod
      - { kind: VolumeAttachment, name: csi-1, spec: { nodeName: worker-a, source: { persistentVolumeName: pvc-1 } }, status: { attached: true } }
      - { kind: Node, name: worker-a, conditions: [{ type: Ready, status: Unknown, since: now-50m }] }
    events: [*event]
    expect: found
    findings: [{ subject: db-0, message: held by worker-a, advice: oc delete node worker-a }]
    causes: [pod-not-starting]
    causedBy: [node-not-ready]

  - name: only events were collected
    events: [{ <<: *event, at: now-9m }]
    expect: found

  - name: the pod is only moving
    resources: [{ <<: *pod, created: now-3m }]
    events: [{ <<: *event, at: now-3m }]
    expect: clear

  - name: the pod has started since
    resources: [{ <<: *pod, status: { phase: Running } }]
    events: [{ <<: *event, at: now-9m }]
    expect: clear

  - name: the cloud says so, and not the attach controller
    resources: [*pod]
    events: [{ <<: *event, message: 'AttachVolume.Attach failed for volume "pvc-1" : disk(pvc-1) already attached to node(worker-a)' }]
    expect: found

  - name: nothing was collected
    expect: unknown
