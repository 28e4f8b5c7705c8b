shared:
  - &pod { kind: Pod, namespace: shop, name: db-0, created: now-40m, spec: { nodeName: worker-b }, status: { phase: Pending } }
  - &event { object: Pod/shop/db-0, reason: FailedAttachVolume, message: 'volume "pvc-1": disk not found', first: now-39m, at: now-1m, count: 20 }
  - &attachment
    kind: VolumeAttachment
    name: csi-1
    spec: { attacher: csi.example.com, nodeName: worker-b, source: { persistentVolumeName: pvc-1 } }
    status: { attachError: { message: disk not found } }

cases:
  - name: the event and the attachment are one fault
    resources: [*pod, *attachment]
    events: [*event]
    expect: found
    findings: [{ subjects: [db-0, csi-1], message: disk not found }]
    causes: [pod-not-starting]

  - name: a volume does not detach
    resources: [{ <<: *attachment, deleted: now-1h, status: { detachError: { message: disk is busy } } }]
    expect: found
    findings: [{ subject: csi-1, message: "pvc-1 on worker-b: disk is busy" }]

  - name: a first try failed, and a missing ConfigMap is no matter of storage
    resources: [*pod, { <<: *attachment, created: now-1m }]
    events: [{ <<: *event, reason: FailedMount, message: configmap "settings" not found }]
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: a CephFS mount fails, and its options name a secret file
    resources: [*pod]
    events:
      - <<: *event
        reason: FailedMount
        message: 'MountVolume.MountDevice failed for volume "pvc-1" : an error (exit status 32) occurred while running mount args: [-t ceph -o name=csi-cephfs-node,secretfile=/tmp/csi/keys/keyfile-1] stderr: mount error: no mds server is up'
    expect: found
    findings: [{ subject: db-0, message: no mds server is up }]

  - name: the kubelet cannot read a Secret or misses a key of it
    resources: [*pod]
    events:
      - { <<: *event, reason: FailedMount, message: 'MountVolume.SetUp failed for volume "tls" : failed to sync secret cache: timed out waiting for the condition' }
      - { <<: *event, reason: FailedMount, message: 'MountVolume.SetUp failed for volume "tls" : secret "tls" not found' }
      - { <<: *event, reason: FailedMount, message: 'MountVolume.SetUp failed for volume "tls" : references non-existent secret key: ca.crt' }
    empty: all
    expect: clear
