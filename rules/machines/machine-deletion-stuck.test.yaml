shared:
  - &worker
    kind: Machine
    namespace: openshift-machine-api
    name: demo-worker-1
    deleted: now-40m
    status: { phase: Deleting, nodeRef: { name: worker-a } }
  - &master
    <<: *worker
    name: demo-master-0
    labels: { machine.openshift.io/cluster-api-machine-role: master }
  - &hooked
    <<: *master
    spec: { lifecycleHooks: { preDrain: [{ name: EtcdQuorumOperator, owner: clusteroperator/etcd }] } }
  - &running { <<: *master, name: demo-master-1, deleted: null, status: { phase: Running } }

cases:
  - name: a pod will not leave
    resources: [*worker]
    logs:
      openshift-machine-api/machine-api-controllers-5d9-x2k/machine-controller:
        - 'demo-worker-1: failed to drain node for machine: error when evicting pods/"db-0" -n "shop": global timeout reached: 20s'
    expect: found
    findings: [{ subject: demo-worker-1, message: ["(node worker-a) has been deleting for 40m", db-0] }]

  - name: only an event tells of the drain
    resources: [*worker]
    events:
      - { object: Machine/openshift-machine-api/demo-worker-1, type: Normal, reason: DrainRequeued, message: "Node drain requeued: timeout" }
    expect: found
    findings: [{ subject: demo-worker-1, message: "because its node does not drain: Node drain requeued: timeout" }]

  - name: someone's hook holds it
    resources: [{ <<: *worker, deleted: now-3h, spec: { lifecycleHooks: { preTerminate: [{ name: Backup, owner: backups }] } } }]
    expect: found
    findings: [{ subject: demo-worker-1, message: held by the lifecycle hook Backup }]

  - name: the provider will not remove the instance
    resources: [{ <<: *worker, deleted: now-3h, status: { phase: Deleting, errorMessage: termination protection is on } }]
    expect: found
    findings: [{ subject: demo-worker-1, message: termination protection }]

  - name: the etcd hook has held for seven hours
    resources: [{ <<: *hooked, deleted: now-7h }, *running]
    expect: found
    findings: [{ subject: demo-master-0, message: The etcd operator holds it, advice: Leave the etcd hook }]

  - name: a control plane drain retries every 40 seconds
    resources: [*master]
    logs:
      openshift-machine-api/machine-api-controllers-5d9-x2k/machine-controller:
        - { at: now-39m, repeat: 55, every: 40s, text: "demo-master-0: failed to drain node for machine: requeue in: 20s" }
    expect: found
    findings: [{ subject: demo-master-0, message: "failed to drain node for machine: requeue in: 20s" }]

  - name: only the alert was collected
    alerts: [{ name: MachineNotYetDeleted, labels: { name: demo-worker-1 } }]
    expect: found
    findings: [{ subject: demo-worker-1, message: says that demo-worker-1 has been deleting for over six hours }]

  - name: the etcd hook waits for a replacement
    resources: [{ <<: *hooked, deleted: now-3h }, *running]
    expect: clear
    tooNew: [{ subject: demo-master-0 }]

  - name: a control plane drain with back-off
    resources: [*master]
    logs:
      openshift-machine-api/machine-api-controllers-5d9-x2k/machine-controller:
        - { at: now-39m, repeat: 9, every: 4m, text: "demo-master-0: failed to drain node for machine: global timeout reached: 20s" }
    expect: clear
    tooNew: [{ subject: demo-master-0 }]

  - name: the drain began only when the hook was dropped
    resources: [{ <<: *master, deleted: now-70m, conditions: [{ type: Drainable, status: True, since: now-10m }] }]
    expect: clear
    tooNew: [{ subject: demo-master-0 }]

  - name: Machines were not collected
    expect: unknown
