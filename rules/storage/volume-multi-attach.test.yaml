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
    findings: [{ subject: db-0, message: held by worker-a, advice: [make sure that it is powered off, oc adm taint node worker-a node.kubernetes.io/out-of-service] }]
    causes: [pod-not-starting]
    causedBy: [node-not-ready]

  - name: only events were collected
    events: [{ <<: *event, at: now-9m }]
    expect: found
    findings: [{ subject: db-0, message: The volume of db-0 is held by another node }]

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
    findings: [{ subject: db-0, message: The volume of db-0 is held by another node }]

  - name: nothing was collected
    expect: unknown

  - name: the newer wording, and a running pod that holds the volume
    resources:
      - { <<: *pod, spec: { nodeName: worker-b, volumes: &volumes [{ persistentVolumeClaim: { claimName: data } }] } }
      - { <<: *pod, name: db-old, spec: { nodeName: worker-a, volumes: *volumes }, status: { phase: Running }, conditions: [{ type: Ready, status: True }] }
    events: [{ <<: *event, message: 'Waiting for detach for volume "pvc-1" Volume is already used by pod(s) db-old' }]
    expect: found
    findings: [{ subject: db-0, message: "held by worker-a, where pod db-old uses it", advice: Recreate strategy }]

  - name: vSphere says that another virtual machine has the disk
    resources: [*pod]
    events: [{ <<: *event, message: "AttachVolume.Attach failed for volume \"pvc-1\" : failed to attach cns volume: The resource 'volume' is in use." }]
    expect: found
    findings: [{ subject: db-0, message: is held by another node }]
