shared:
  - &full
    type: PodScheduled
    status: False
    reason: Unschedulable
    since: now-25m
    message: "0/6 nodes are available: 3 Insufficient cpu, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }. preemption: 0/6 nodes are available: 3 No preemption victims found for incoming pod."
  - &picky { <<: *full, message: "0/6 nodes are available: 6 node(s) didn't match Pod's node affinity/selector." }
  - &pod { kind: Pod, namespace: shop, name: cart, status: { phase: Pending }, conditions: [*full] }

cases:
  - name: two workloads lack the same thing, in new and old words
    resources:
      - *pod
      - <<: *pod
        name: till
        conditions:
          - <<: *full
            message: "0/5 nodes are available: 2 Insufficient cpu, 3 node(s) had taint {node-role.kubernetes.io/master: }, that the pod didn't tolerate."
    expect: found
    findings: [{ subjects: [cart, till], message: "for 25m: Insufficient cpu.", advice: Add nodes }]

  - name: two wrong selectors are two faults
    resources: [{ <<: *pod, conditions: [*picky] }, { <<: *pod, name: till, conditions: [*picky] }]
    expect: found
    findings: [{ subject: cart, message: node affinity/selector }, { subject: till, message: node affinity/selector }]

  - name: a dead node explains it
    resources:
      - <<: *pod
        conditions: [{ <<: *full, message: "0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/unreachable: }." }]
      - { kind: Node, name: worker-a, conditions: [{ type: Ready, status: Unknown, since: now-30m }] }
    expect: found
    findings: [{ subject: cart, message: No node has fitted 1 pod of shop/cart for 25m }]
    causedBy: [node-not-ready]

  - name: only events were collected
    events:
      - { object: Pod/shop/cart, reason: FailedScheduling, first: now-1h, at: now-2m, message: "0/3 nodes are available: 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }." }
    expect: found
    findings: [{ subject: cart, message: the only nodes are control plane nodes }]

  - name: the Ready condition is stale
    resources: [{ <<: *pod, conditions: [*full, { type: Ready, status: True }] }]
    expect: found
    findings: [{ subject: cart, message: No node has fitted 1 pod of shop/cart for 25m }]

  - name: only an alert tells
    alerts: [{ name: KubePodNotScheduled, labels: { namespace: shop, pod: cart } }]
    expect: found
    findings: [{ message: "KubePodNotScheduled is firing for cart in shop, which was not collected", subject: cart }]

  - name: minutes old
    resources: [{ <<: *pod, conditions: [{ <<: *full, since: now-3m }] }]
    expect: clear

  - name: waiting during an update
    phase: updating
    resources: [*pod]
    expect: clear

  - name: a new Machine is on its way
    resources: [*pod, { kind: Machine, namespace: openshift-machine-api, name: m-new, created: now-4m }]
    expect: clear

  - name: held back on purpose by a gate
    resources: [{ <<: *pod, conditions: [{ <<: *full, reason: SchedulingGated }] }]
    expect: clear

  - name: pods were not collected
    expect: unknown

  - name: an API server waits for a control plane node whose drain has failed
    resources:
      - kind: Node
        name: master-0
        labels: { node-role.kubernetes.io/master: "" }
        spec: { unschedulable: true }
        annotations: { machineconfiguration.openshift.io/state: Degraded, machineconfiguration.openshift.io/reason: failed to drain node }
      - kind: Pod
        namespace: openshift-apiserver
        name: apiserver-7c9d-aaaaa
        status: { phase: Pending }
        conditions:
          - type: PodScheduled
            status: False
            since: now-2h
            message: "0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn't match pod anti-affinity rules."
    expect: found
    findings: [{ subject: apiserver-7c9d-aaaaa, severity: info, message: cordoned control plane node }]

  - name: the newer wording names no taint
    resources:
      - { kind: Node, name: master-0, spec: { taints: [{ key: node-role.kubernetes.io/master, effect: NoSchedule }] } }
      - { kind: Node, name: infra-0, spec: { taints: [{ key: infra, effect: NoSchedule }] } }
      - { kind: Node, name: worker-a }
      - <<: *pod
        conditions:
          - <<: *full
            message: "0/3 nodes are available: 1 Insufficient cpu, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available."
    expect: found
    findings: [{ subject: cart, message: "for 25m: Insufficient cpu; node(s) had untolerated taint infra:NoSchedule." }]

  - name: it would fit on the cordoned node
    resources:
      - { kind: Node, name: worker-a, spec: { unschedulable: true } }
      - { <<: *pod, conditions: [{ <<: *full, message: "0/1 nodes are available: 1 node(s) were unschedulable." }] }
    expect: found
    findings: [{ subject: cart, message: "otherwise fit for it: worker-a" }]
    causedBy: [node-left-cordoned]
