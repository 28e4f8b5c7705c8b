shared:
  - &operator { kind: ClusterOperator, name: monitoring }
  - &failed { type: Degraded, status: True, since: now-15m, reason: UpdatingAlertmanagerFailed, message: waiting for Alertmanager object changes failed }

cases:
  - name: Alertmanager does not come up
    resources:
      - { <<: *operator, conditions: [*failed, { <<: *failed, type: Available, status: False, message: Rollout failed }] }
      - kind: Pod
        namespace: openshift-monitoring
        name: alertmanager-main-0
        status: { containerStatuses: [{ name: alertmanager, restartCount: 9, state: { waiting: { reason: CrashLoopBackOff } } }] }
    expect: found
    findings: [{ subject: monitoring, message: "for 15m. Not ready: alertmanager-main-0. waiting for Alertmanager", advice: alertmanager-main-0 }]
    causes: [clusteroperator-unhealthy]
    causedBy: [pod-crashloop]

  - name: a dead node holds up node-exporter
    resources:
      - <<: *operator
        conditions: [{ <<: *failed, reason: Error, message: "Failed to rollout the stack. Error: reconciling node-exporter DaemonSet failed" }]
      - { kind: Node, name: worker-a, conditions: [{ type: Ready, status: Unknown, since: now-40m }] }
    expect: found
    findings: [{ subject: monitoring, message: reconciling node-exporter DaemonSet failed }]
    causedBy: [node-not-ready]

  - name: the alert fires
    alerts: [{ name: ClusterMonitoringOperatorReconciliationErrors }]
    expect: found
    findings: [{ subject: monitoring, message: its stack. ClusterMonitoringOperatorReconciliationErrors is firing }]

  - name: it holds up an update
    resources:
      - { kind: ClusterOperator, name: monitoring, conditions: [{ type: Degraded, status: True, since: now-1h, reason: UpdatingAlertmanagerFailed, message: "timed out" }] }
      - kind: ClusterVersion
        name: version
        status: { history: [{ state: Partial, version: 4.18.2, startedTime: now-2h }, { state: Completed, version: 4.18.1, completionTime: now-30d }] }
        conditions: [{ type: Failing, status: True, since: now-1h, message: Cluster operator monitoring is degraded }]
    expect: found
    findings: [{ subject: monitoring, message: out for 1h. timed out }]
    causes: [upgrade-stalled]

  - name: an update is moving the pods
    version: 4.16.9
    phase: updating
    resources: [{ <<: *operator, conditions: [*failed] }]
    expect: clear
    tooNew: [{ subject: monitoring }]

  - name: a rollout in progress, without persistence
    resources:
      - <<: *operator
        conditions:
          - { type: Progressing, status: True, reason: RollOutInProgress }
          - { type: Degraded, status: False, reason: PrometheusDataPersistenceNotConfigured }
    expect: clear

  - name: a bad configuration has its own rule
    resources: [{ <<: *operator, conditions: [{ <<: *failed, reason: InvalidConfiguration, message: Failed to rollout the stack. }] }]
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: several tasks of the platform fail
    resources:
      - <<: *operator
        conditions: [{ <<: *failed, reason: PlatformTasksFailed, message: "UpdatingMetricsServer: got 1 unavailable replicas" }]
    expect: found
    findings: [{ subject: monitoring, message: UpdatingMetricsServer }]
