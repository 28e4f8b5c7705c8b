shared:
  - &refused
    kind: Pod
    namespace: shop
    name: web-0
    created: now-12m
    status: { phase: Failed, reason: WidgetMissing, message: "Pod was rejected: the node has no widget" }
  - &owned { ownerReferences: [{ apiVersion: apps/v1, kind: DaemonSet, name: web, controller: true }] }

cases:
  - name: two pods of a workload, for a reason that no rule knows
    resources:
      - { <<: *refused, metadata: *owned }
      - { <<: *refused, name: web-1, metadata: *owned }
    expect: found
    findings:
      - { subjects: [web-0, web-1], severity: warning, message: [2 pods of shop/web failed with WidgetMissing, has no widget] }

  - name: one pod is context, and is dated by its end
    resources:
      - <<: *refused
        created: now-5h
        conditions: [{ type: Ready, status: False, since: now-3m }]
        status: { phase: Failed, reason: WidgetLost, message: the node has no widget any more, startTime: now-5h }
    expect: found
    findings: [{ subject: web-0, severity: info, message: has no widget }]

  - name: a pod that a reboot left behind, and an old one
    resources:
      - { <<: *refused, status: { phase: Failed, reason: Terminated, message: Pod was terminated in response to imminent node shutdown. } }
      - { <<: *refused, name: web-1, created: now-3h }
    expect: clear

  - name: no pods
    missing: [Pod]
    expect: unknown
