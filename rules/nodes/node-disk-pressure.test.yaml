shared:
  - &recovered
    kind: Node
    name: worker-a
    conditions: [{ type: Ready, status: True }, { type: DiskPressure, status: False, since: now-2d }]
  - &pressed
    <<: *recovered
    conditions: [{ type: Ready, status: True }, { type: DiskPressure, status: True, since: now-30m, message: kubelet has disk pressure }]
  - &evicted
    kind: Pod
    namespace: openshift-image-registry
    name: image-registry-7f-k2x
    created: now-10m
    spec: { nodeName: worker-a }
    status: { phase: Failed, reason: Evicted, message: "The node was low on resource: ephemeral-storage." }

cases:
  - name: the condition, with a pod that cannot be placed and an operator that lost its pod
    resources:
      - *pressed
      - *evicted
      - kind: Pod
        namespace: openshift-image-registry
        name: image-registry-7f-m9p
        status: { phase: Pending }
        conditions:
          - type: PodScheduled
            status: False
            since: now-30m
            reason: Unschedulable
            message: "0/4 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/disk-pressure: }."
      - { kind: ClusterOperator, name: image-registry, conditions: [{ type: Available, status: False, since: now-30m, message: no replicas }] }
    expect: found
    findings: [{ subject: worker-a, severity: warning, message: kubelet has disk pressure, advice: oc debug node/worker-a }]
    causes: [pod-unschedulable, clusteroperator-unhealthy]

  - name: on a control plane node
    resources: [{ <<: *pressed, labels: { node-role.kubernetes.io/master: "" } }]
    expect: found
    findings: [{ subject: worker-a, severity: critical, message: kubelet has disk pressure }]

  - name: only the taint tells
    resources: [{ kind: Node, name: worker-a, spec: { taints: [{ key: node.kubernetes.io/disk-pressure }] } }]
    expect: found
    findings: [{ subject: worker-a, message: It has the taint node.kubernetes.io/disk-pressure }]

  - name: only an evicted pod tells
    resources: [*evicted]
    expect: found
    findings: [{ subject: worker-a, message: ephemeral-storage }]

  - name: an old pod was evicted just now
    resources:
      - *recovered
      - <<: *evicted
        created: now-9d
        status:
          phase: Failed
          reason: Evicted
          message: "The node had condition: [DiskPressure]."
          containerStatuses: [{ name: registry, state: { terminated: { finishedAt: now-3m } } }]
        conditions: [{ type: DisruptionTarget, status: True, since: now-4m }]
    expect: found
    findings: [{ subject: worker-a, message: "[DiskPressure]" }]

  - name: the pressure alert names its condition
    alerts:
      - { name: KubeNodePressure, labels: { node: worker-a, condition: DiskPressure } }
      - { name: KubeNodePressure, labels: { node: worker-b, condition: PIDPressure } }
    expect: found
    findings: [{ subjects: [worker-a], message: KubeNodePressure }]

  - name: images cannot be freed
    resources: [*recovered]
    events: [{ object: Node/worker-a, reason: ImageGCFailed, message: failed to garbage collect required amount of images, at: now-3m }]
    expect: found
    findings: [{ subject: worker-a, message: failed to garbage collect required amount of images }]

  - name: only an alert tells
    alerts: [{ name: NodeFilesystemAlmostOutOfSpace, labels: { instance: worker-a } }]
    expect: found
    findings: [{ subject: worker-a, message: NodeFilesystemAlmostOutOfSpace }]

  - name: old evictions on a node that recovered
    resources: [*recovered, { <<: *evicted, created: now-3d }]
    events: [{ object: Node/worker-a, type: Normal, reason: NodeHasNoDiskPressure, message: "status is now: NodeHasNoDiskPressure" }]
    expect: clear

  - name: a pod passed its own limit
    resources:
      - *recovered
      - <<: *evicted
        status: { phase: Failed, reason: Evicted, message: Pod ephemeral local storage usage exceeds the total limit of containers 1Gi. }
    expect: clear

  - name: a kubelet that has just started has no statistics
    resources: [*recovered]
    events: [{ object: Node/worker-a, reason: ImageGCFailed, message: "failed to get imageFs info: unable to find data in memory cache" }]
    expect: clear

  - name: a master evicted pods and then went silent
    resources:
      - kind: Node
        name: master-1
        labels: { node-role.kubernetes.io/master: "" }
        conditions: [{ type: Ready, status: Unknown, since: now-3h }, { type: DiskPressure, status: False, since: now-9d }]
    events: [{ object: Node/master-1, reason: FreeDiskSpaceFailed, at: now-185m, message: could not free 4 GB }]
    expect: found
    findings: [{ subject: master-1, message: could not free 4 GB }]
    causes: [control-plane-node-down]

  - name: a master under pressure lacks its API server
    resources:
      - { kind: Node, name: master-1, labels: { node-role.kubernetes.io/master: "" }, conditions: [{ type: DiskPressure, status: True }] }
      - kind: ClusterOperator
        name: openshift-apiserver
        conditions: [{ type: Degraded, status: True, since: now-1h, message: 1 of 3 requested instances are unavailable }]
    expect: found
    findings: [{ subject: master-1, message: DiskPressure }]
    causes: [clusteroperator-unhealthy]

  - name: Nodes were not collected
    expect: unknown

  - name: the runtime cannot write a layer
    resources:
      - &unwritten
        kind: Pod
        namespace: shop
        name: web-1
        spec: { nodeName: worker-a }
        status:
          phase: Pending
          containerStatuses:
            - { name: web, state: { waiting: { reason: CreateContainerError, message: "mkdir /var/lib/containers/storage/overlay/1f: no space left on device" } } }
    expect: found
    findings: [{ subject: worker-a, message: no space left on device }]

  - name: a pod has filled its own volume
    resources:
      - <<: *unwritten
        status:
          containerStatuses:
            - { name: web, state: { terminated: { exitCode: 1, message: "write /data/log: no space left on device" } } }
    empty: all
    expect: clear
