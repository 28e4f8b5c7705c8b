shared:
  - &deployment { kind: Deployment, namespace: openshift-cluster-version, name: cluster-version-operator, spec: { replicas: 1 } }
  - &pod { kind: Pod, namespace: openshift-cluster-version, name: cluster-version-operator-5d9c7b-h2x4k }
  - &alert { name: ClusterVersionOperatorDown, severity: critical }

cases:
  - name: somebody scaled it down
    resources:
      - { <<: *deployment, spec: { replicas: 0 } }
      - { kind: Lease, namespace: openshift-cluster-version, name: version, spec: { renewTime: now-3d } }
    alerts: [*alert]
    expect: found
    findings: [{ subject: cluster-version-operator, message: [scaled to zero, Lease 3d ago], advice: --replicas=1 }]
    causes: [critical-alert-firing]

  - name: its pod crashes
    resources:
      - { <<: *deployment, conditions: [{ type: Available, status: False, since: now-1h }] }
      - { <<: *pod, status: { containerStatuses: [{ name: main, restartCount: 9, state: { waiting: { reason: CrashLoopBackOff } } }] } }
    expect: found
    findings: [{ subject: cluster-version-operator, message: no available pod }]
    causedBy: [pod-crashloop]

  - name: its pod is being replaced
    resources: [{ <<: *deployment, conditions: [{ type: Available, status: False, since: now-1m }] }]
    expect: clear
    tooNew: [{ subject: cluster-version-operator }]

  - name: only the alert tells
    alerts: [*alert]
    expect: found
    findings: [{ subject: cluster-version-operator, message: down or cannot be scraped }]

  - name: it runs, and only its metrics are missing
    resources: [*deployment, { <<: *pod, conditions: [{ type: Ready, status: True }] }]
    alerts: [*alert]
    expect: clear

  - name: nothing was collected
    expect: unknown
