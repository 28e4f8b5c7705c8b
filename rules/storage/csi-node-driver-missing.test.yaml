shared:
  - &pod { kind: Pod, namespace: shop, name: db-0, created: now-40m, spec: { nodeName: worker-b }, status: { phase: Pending } }
  - &event
    object: Pod/shop/db-0
    reason: FailedMount
    message: "MountVolume.MountDevice failed: driver name csi.example.com not found in the list of registered CSI drivers"
    at: now-1m
    count: 3

cases:
  - name: the kubelet does not know the driver
    resources: [*pod]
    events: [*event]
    expect: found
    findings: [{ subject: db-0, message: csi.example.com is not registered on worker-b }]
    causes: [pod-not-starting]

  - name: the attach controller says so
    events: [{ <<: *event, reason: FailedAttachVolume, first: now-1h, message: CSINode worker-c does not contain driver csi.example.com }]
    expect: found
    findings: [{ subject: db-0, message: "db-0 cannot get a volume, as csi.example.com is not registered on worker-c", advice: pod on worker-c }]

  - name: the event alone names the node
    events: [{ <<: *event, count: 30, host: worker-d }]
    expect: found
    findings: [{ subject: db-0, message: on worker-d }]

  - name: the node has just booted
    resources: [*pod, { kind: Node, name: worker-b, conditions: [{ type: Ready, status: True, since: now-2m }] }]
    events: [*event]
    expect: clear

  - name: the driver has registered since
    resources: [*pod, { kind: CSINode, name: worker-b, spec: { drivers: [{ name: csi.example.com }] } }]
    events: [*event]
    expect: clear

  - name: nothing was collected
    expect: unknown
