shared:
  - &error
    at: now-31m
    repeat: 7
    every: 5m
    text: 'level=warn msg="Alert notification queue full, dropping alerts" numDropped=100'

cases:
  - name: the log keeps saying so, and the alert fires
    logs: { openshift-user-workload-monitoring/thanos-ruler-user-workload-0/thanos-ruler: [*error] }
    alerts: [&alert { name: ThanosRuleQueueIsDroppingAlerts, severity: warning, labels: { namespace: openshift-user-workload-monitoring } }]
    expect: found
    findings: [{ subject: thanos-ruler-user-workload-0, severity: warning, message: queue full, advice: aggregate its query }]

  - name: no alert fires
    logs: { openshift-user-workload-monitoring/thanos-ruler-user-workload-0/thanos-ruler: [*error] }
    expect: found
    findings: [{ subject: thanos-ruler-user-workload-0, severity: info, message: queue full }]

  - name: only the alert was collected
    alerts: [*alert]
    expect: found
    findings: [{ subject: ThanosRuleQueueIsDroppingAlerts, message: ThanosRuleQueueIsDroppingAlerts is firing }]

  - name: it passed within a minute
    logs: { openshift-user-workload-monitoring/thanos-ruler-user-workload-0/thanos-ruler: [{ <<: *error, at: now-3m, every: 5s }] }
    expect: clear

  - name: a group of rules is slow
    alerts: [{ name: ThanosRuleRuleEvaluationLatencyHigh, labels: { rule_group: shop-rules } }]
    expect: found
    findings: [{ subject: ThanosRuleRuleEvaluationLatencyHigh, message: (shop-rules), advice: Simplify }]

  - name: nothing was collected
    expect: unknown
