shared:
  - &csv { kind: ClusterServiceVersion, namespace: shop, name: queue.v2, spec: { replaces: queue.v1 } }
  - &timeout { phase: Failed, reason: InstallCheckFailed, message: install timeout, lastTransitionTime: now-1m }

cases:
  - name: the install timed out, and is reported once
    resources:
      - { <<: *csv, status: *timeout }
      - { <<: *csv, namespace: other, status: { <<: *timeout, reason: Copied } }
      - { <<: *csv, name: queue.v1, spec: {}, status: { phase: Replacing, lastTransitionTime: now-2h } }
    expect: found
    findings: [{ subject: queue.v2, message: install timeout }]

  - name: its pod does not start
    resources:
      - { <<: *csv, spec: { install: { spec: { deployments: [{ name: manager }] } } }, status: *timeout }
      - { kind: Pod, namespace: shop, name: manager, spec: { nodeName: worker-a }, status: { phase: Pending } }
    expect: found
    findings: [{ subject: queue.v2, message: install timeout }]
    causedBy: [pod-not-starting]

  - name: another operator's pod does not start in the namespace that all share
    resources:
      - { <<: *csv, namespace: openshift-operators, spec: { install: { spec: { deployments: [{ name: manager }] } } }, status: *timeout }
      - { kind: Pod, namespace: openshift-operators, name: mesh, spec: { nodeName: worker-a }, status: { phase: Pending } }
    expect: found
    findings: [{ subject: queue.v2, message: install timeout }]
    unrelated: [pod-not-starting]

  - name: a requirement is missing
    resources:
      - <<: *csv
        status:
          phase: Pending
          reason: RequirementsNotMet
          lastTransitionTime: now-1h
          requirementStatus: [{ kind: ServiceAccount, name: queue, status: NotPresent }]
    expect: found
    findings: [{ subject: queue.v2, message: ServiceAccount queue }]

  - name: it keeps starting over
    resources:
      - <<: *csv
        status: { phase: Installing, lastTransitionTime: now-1m, conditions: [{ <<: *timeout, lastTransitionTime: now-6m }, *timeout] }
    expect: found
    findings: [{ subject: queue.v2, message: "Installing: install timeout" }]

  - name: only the alert tells
    alerts: [{ name: CsvAbnormalOver30Min, labels: { name: queue.v2, exported_namespace: shop } }]
    expect: found
    findings: [{ subject: queue.v2, message: shop/queue.v2 }]

  - name: old failures, and a replacement under way
    resources:
      - { <<: *csv, status: { phase: Succeeded, conditions: [*timeout, *timeout] } }
      - { <<: *csv, name: cache.v1, status: { phase: Replacing, lastTransitionTime: now-3m } }
    expect: clear
    tooNew: [{ subject: cache.v1 }]

  - name: nothing was collected
    expect: unknown
