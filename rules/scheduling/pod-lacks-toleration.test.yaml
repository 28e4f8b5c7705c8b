shared:
  - &refused { type: PodScheduled, status: False, since: now-25m, message: "0/2 nodes are available: 2 node(s) had untolerated taint(s)." }
  - &pod { kind: Pod, namespace: shop, name: web, status: { phase: Pending }, conditions: [*refused] }
  - &master { kind: Node, name: master-0, labels: { node-role.kubernetes.io/master: "" }, spec: { taints: [{ key: node-role.kubernetes.io/master, effect: NoSchedule }] } }
  - &tainted { kind: Node, name: worker-a, spec: { taints: [{ key: dedicated, value: batch, effect: NoSchedule }] } }

cases:
  - name: the scheduler no longer names the taint
    resources: [*master, *tainted, *pod]
    expect: found
    findings:
      - subject: web
        message: ["Only worker-a would take", "the taint dedicated=batch:NoSchedule", "master-0: reserved for the control plane"]

  - name: a toleration with another value
    resources: [*master, *tainted, { <<: *pod, spec: { tolerations: [{ key: dedicated, value: batches, effect: NoSchedule }] } }]
    expect: found
    findings: [{ subject: web, message: "tolerates dedicated=batches:NoSchedule, which differs" }]

  - name: it selects the control plane
    resources: [*master, *tainted, { <<: *pod, spec: { nodeSelector: { node-role.kubernetes.io/master: "" } } }]
    expect: found
    findings: [{ subject: web, message: Only master-0 would take, advice: leave the taint in place }]

  - name: it tolerates every value
    resources: [*master, *tainted, { <<: *pod, spec: { tolerations: [{ key: dedicated, operator: Exists }] } }]
    expect: clear

  - name: the worker's taint says that it is down
    resources: [*master, { <<: *tainted, spec: { taints: [{ key: node.kubernetes.io/not-ready, effect: NoExecute }] } }, *pod]
    expect: clear

  - name: the cluster has no worker at all
    resources: [*master, { <<: *master, name: master-1 }, *pod]
    expect: clear

  - name: pods were not collected
    expect: unknown
