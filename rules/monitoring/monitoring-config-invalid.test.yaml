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
    findings: [{ severity: critical, message: line 4, advice: openshift-monitoring cluster-monitoring-config }]
    causes: [clusteroperator-unhealthy]

  - name: the user workload configuration
    resources: [{ <<: *operator, conditions: [{ type: Degraded, status: True, reason: UserWorkloadInvalidConfiguration, message: bad retention }] }]
    expect: found
    findings: [{ severity: warning, advice: user-workload-monitoring-config }]

  - name: an unknown field only blocks the next update
    resources:
      - <<: *operator
        conditions: [{ type: Upgradeable, status: False, message: 'cluster-monitoring-config: error unmarshaling: unknown field "retension"' }]
    expect: found
    findings: [{ message: blocks the next minor update }]

  - name: only the log was collected
    logs:
      openshift-monitoring/cluster-monitoring-operator-1/cluster-monitoring-operator: [{ at: now-3m, text: *unparsed }]
    expect: found

  - name: it was corrected
    resources: [{ <<: *operator, conditions: [{ type: Degraded, status: False }] }]
    logs:
      openshift-monitoring/cluster-monitoring-operator-1/cluster-monitoring-operator:
        - { at: now-9m, text: *unparsed }
        - No Cluster Monitoring ConfigMap was found. Using defaults.
    expect: clear

  - name: nothing was collected
    expect: unknown
