shared:
  - &operator { kind: ClusterOperator, name: monitoring }
  - &unparsed "Failed to rollout the stack. Error: the Cluster Monitoring ConfigMap could not be parsed: yaml: line 4: did not find expected key"

cases:
  - name: broken YAML
    resources:
      - <<: *operator
        conditions:
          - { type: Degraded, status: True, since: now-1h, reason: InvalidConfiguration, message: *unparsed }
          - { type: Available, status: False, since: now-1h }
    expect: found
    findings: [{ subject: monitoring, severity: critical, message: line 4, advice: openshift-monitoring cluster-monitoring-config }]
    causes: [clusteroperator-unhealthy]

  - name: the operator's alert follows from it
    resources: [{ <<: *operator, conditions: [{ type: Degraded, status: True, reason: InvalidConfiguration, message: *unparsed }] }]
    alerts: [{ name: ClusterMonitoringOperatorReconciliationErrors }]
    expect: found
    findings: [{ subject: monitoring, message: line 4 }]
    causes: [monitoring-rollout-failed]

  - name: the user workload configuration
    resources: [{ <<: *operator, conditions: [{ type: Degraded, status: True, reason: UserWorkloadInvalidConfiguration, message: bad retention }] }]
    expect: found
    findings: [{ subject: monitoring, message: bad retention, severity: warning, advice: user-workload-monitoring-config }]

  - name: an unknown field only blocks the next update
    resources:
      - <<: *operator
        conditions: [{ type: Upgradeable, status: False, message: 'cluster-monitoring-config: error unmarshaling: unknown field "retension"' }]
    expect: found
    findings: [{ subject: monitoring, message: blocks the next minor update }]

  - name: only the log was collected
    logs:
      openshift-monitoring/cluster-monitoring-operator-1/cluster-monitoring-operator: [{ at: now-3m, text: *unparsed }]
    expect: found
    findings: [{ subject: cluster-monitoring-operator-1, message: did not find expected key }]

  - name: the log keeps saying what the conditions do not
    resources: [*operator]
    logs:
      openshift-monitoring/cluster-monitoring-operator-1/cluster-monitoring-operator: [{ at: now-20m, repeat: 4, every: 5m, text: *unparsed }]
    expect: found
    findings: [{ subject: cluster-monitoring-operator-1, message: did not find expected key }]

  - name: the details are in Degraded
    resources:
      - <<: *operator
        conditions:
          - { type: Available, status: False, reason: InvalidConfiguration, message: Rollout failed }
          - { type: Degraded, status: True, reason: InvalidConfiguration, message: *unparsed }
    expect: found
    findings: [{ subject: monitoring, message: line 4 }]

  - name: it holds up an update
    resources:
      - { kind: ClusterOperator, name: monitoring, conditions: [{ type: Degraded, status: True, since: now-1h, reason: InvalidConfiguration, message: "bad YAML" }] }
      - kind: ClusterVersion
        name: version
        status: { history: [{ state: Partial, version: 4.18.2, startedTime: now-2h }, { state: Completed, version: 4.18.1, completionTime: now-30d }] }
        conditions: [{ type: Failing, status: True, since: now-1h, message: Cluster operator monitoring is degraded }]
    expect: found
    findings: [{ subject: monitoring, message: "no change. InvalidConfiguration: bad YAML" }]
    causes: [upgrade-stalled]

  - name: it was corrected
    resources: [{ <<: *operator, conditions: [{ type: Degraded, status: False }] }]
    logs:
      openshift-monitoring/cluster-monitoring-operator-1/cluster-monitoring-operator:
        - { at: now-9m, text: *unparsed }
        - No Cluster Monitoring ConfigMap was found. Using defaults.
    expect: clear

  - name: the API server refuses a value that the operator passed on
    resources:
      - <<: *operator
        conditions:
          - { type: Degraded, status: True, reason: UpdatingPrometheusFailed, message: 'Prometheus.monitoring.coreos.com "user-workload" is invalid: spec.retention: Invalid value: "a week"' }
    expect: found
    findings: [{ subject: monitoring, message: spec.retention, advice: user-workload-monitoring-config }]

  - name: nothing was collected
    expect: unknown

  - name: the API server did not give the operator the ConfigMap
    empty: all
    resources:
      - <<: *operator
        conditions:
          - type: Degraded
            status: True
            reason: UserWorkloadInvalidConfiguration
            message: >-
              invalid UWM configuration: the User Workload Monitoring "user-workload-monitoring-config" ConfigMap could
              not be loaded: etcdserver: request timed out
    expect: clear
