shared:
  - &machine { kind: cluster.x-k8s.io/Machine, namespace: clusters-blue, name: blue-a-x1, deleted: now-3h }

cases:
  - name: a budget blocks the drain
    resources:
      - <<: *machine
        conditions:
          - type: DrainingSucceeded
            status: "False"
            reason: Draining
            message: "Drain not completed yet:\n* Pods with eviction failed:\n  * Cannot evict pod as it would violate the pod's disruption budget. The disruption budget db needs 1 healthy pods and has 1 currently: shop/db-0"
    expect: found
    findings: [{ subject: blue-a-x1, message: [step Draining, shop/db-0], advice: Give each budget room }]

  - name: volumes stay attached
    resources:
      - <<: *machine
        status: { nodeRef: { name: n1 } }
        conditions: [{ type: Deleting, status: "True", reason: WaitingForVolumeDetach, message: Waiting for Node volumes to be detached }]
    expect: found
    findings: [{ subject: blue-a-x1, message: at step WaitingForVolumeDetach, advice: VolumeAttachments of node n1 }]

  - name: a hook
    resources:
      - <<: *machine
        annotations: { pre-drain.delete.hook.machine.cluster.x-k8s.io/backup: "" }
        conditions: [{ type: Deleting, status: "True", reason: WaitingForPreDrainHook }]
    expect: found
    findings: [{ subject: blue-a-x1, message: at step WaitingForPreDrainHook, advice: cluster.x-k8s.io/backup }]

  - name: no step says why
    resources: [*machine]
    expect: found
    findings: [{ subject: blue-a-x1, message: no step reports why, advice: infrastructure provider }]

  - name: an ordinary drain
    resources: [{ <<: *machine, deleted: now-10m }]
    expect: clear
    tooNew: [{ subject: blue-a-x1 }]

  - name: Machines were not collected
    expect: unknown
