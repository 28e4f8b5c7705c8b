shared:
  - &healthy
    kind: Node
    name: worker-a
    conditions: [{ type: Ready, status: True }, { type: MemoryPressure, status: False, since: now-9d }]
  - &kill { object: Node/worker-a, reason: SystemOOM, message: "System OOM encountered, victim process: java, pid: 4411", at: now-130m }

cases:
  - name: the condition on a control plane node
    resources:
      - <<: *healthy
        labels: { node-role.kubernetes.io/master: "" }
        conditions: [{ type: MemoryPressure, status: True, message: kubelet has insufficient memory available }]
    expect: found
    findings: [{ subject: worker-a, severity: critical, message: insufficient memory }]

  - name: the node went silent after the kernel began to kill
    resources: [{ <<: *healthy, conditions: [{ type: Ready, status: Unknown, since: now-2h }] }]
    events: [*kill]
    expect: found
    findings: [{ subject: worker-a, status: active, message: "victim process: java" }]
    causes: [node-not-ready]

  - name: pods are being evicted
    resources: [*healthy]
    events:
      - { object: Pod/shop/cart-1, host: worker-a, reason: Evicted, message: "The node was low on resource: memory.", at: now-4m }
      - { object: Node/worker-a, reason: EvictionThresholdMet, message: Attempting to reclaim memory, at: now-4m }
    expect: found
    findings: [{ subject: worker-a, message: "low on resource: memory" }]

  - name: only the kubelet's journal tells
    journals: { kubelet: [{ node: worker-a, at: now-9m, text: "Got sys oom event: &{4411 java}" }] }
    expect: found
    findings: [{ subject: worker-a, message: "&{4411 java}" }]

  - name: the reservation alert alone is a warning
    resources: [{ <<: *healthy, labels: { node-role.kubernetes.io/master: "" } }]
    alerts: [{ name: SystemMemoryExceedsReservation, labels: { node: worker-a } }]
    expect: found
    findings: [{ subject: worker-a, severity: warning, message: reserved }]

  - name: a kill that the node got over
    resources: [*healthy]
    events: [*kill]
    expect: found
    findings: [{ subject: worker-a, status: past, message: ["2h10m ago", System OOM encountered] }]

  - name: one container was killed at its own limit
    resources:
      - *healthy
      - kind: Pod
        namespace: shop
        name: cart-1
        spec: { nodeName: worker-a }
        status: { containerStatuses: [{ name: cart, lastState: { terminated: { reason: OOMKilled, finishedAt: now-2m } } }] }
    events: [{ object: Node/worker-a, type: Normal, reason: NodeHasSufficientMemory, message: "status is now: NodeHasSufficientMemory" }]
    expect: clear

  - name: a kill during the install, from which the node never returned
    version: 4.16.3
    resources: [{ kind: Node, name: worker-c, created: now-31d, conditions: [{ type: Ready, status: Unknown, since: now-721h }] }]
    events: [{ object: Node/worker-c, reason: SystemOOM, at: now-721h, message: System OOM encountered }]
    expect: found
    findings: [{ subject: worker-c, status: active, message: System OOM encountered }]
    causes: [node-not-ready]

  - name: Nodes were not collected
    expect: unknown

  - name: only the kernel tells
    journals:
      dmesg:
        - { node: worker-a, at: now-9m, text: "Out of memory: Killed process 4411 (java) total-vm:9000kB" }
    expect: found
    findings: [{ subject: worker-a, message: Killed process 4411 }]

  - name: the kernel killed a container at its limit
    resources: [*healthy]
    journals:
      dmesg:
        - { node: worker-a, at: now-9m, text: "Memory cgroup out of memory: Killed process 4411 (java)" }
    expect: clear
