shared:
  - &refused { type: PodScheduled, status: False, since: now-25m, message: "0/2 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s)." }
  - &pod { kind: Pod, namespace: shop, name: web, status: { phase: Pending }, conditions: [*refused], spec: { containers: [{ resources: { requests: { cpu: "1" } } }] } }
  - &worker { kind: Node, name: worker-a, status: { allocatable: { cpu: "4", pods: "250" } } }
  - &infra { <<: *worker, name: infra-a, spec: { taints: [{ key: infra, effect: NoSchedule }] } }
  - &batch { kind: Pod, namespace: jobs, name: batch, status: { phase: Running }, spec: { nodeName: worker-a, containers: [{ resources: { requests: { cpu: 3500m } } }] } }

cases:
  - name: two workloads are short of the same thing
    resources: [*worker, *infra, *batch, *pod, { <<: *pod, name: cart }]
    expect: found
    findings:
      - subjects: [web, cart]
        message: ["worker-a has the most left: 500m of 4", those of jobs/batch, "infra-a: taint infra:NoSchedule"]

  - name: the limit on pods
    resources: [{ <<: *worker, status: { allocatable: { cpu: "8", pods: "1" } } }, *infra, *batch, *pod]
    expect: found
    findings: [{ subject: web, message: the limit of 1 pods is reached on worker-a, advice: maxPods }]

  - name: a pod that has finished holds nothing
    resources: [*worker, *infra, { <<: *batch, status: { phase: Succeeded } }, *pod]
    expect: clear

  - name: the other node has room, and is down
    resources: [*worker, { <<: *infra, spec: { taints: [{ key: node.kubernetes.io/unreachable, effect: NoSchedule }] } }, *batch, *pod]
    expect: clear

  - name: pods were not collected
    expect: unknown
