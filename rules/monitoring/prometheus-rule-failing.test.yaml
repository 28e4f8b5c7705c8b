shared:
  - &failed { name: KubePodNotReady, group: kubernetes-apps, error: "found duplicate series for the match group: many-to-many matching not allowed" }

cases:
  - name: a series is there twice, and the alert fires
    prometheusRules: [*failed]
    alerts: [{ name: PrometheusRuleFailures, severity: critical }]
    expect: found
    findings: [{ subject: kubernetes-apps, severity: warning, message: [KubePodNotReady, duplicate series], advice: scraped twice }]
    causes: [critical-alert-firing]

  - name: one evaluation has failed
    prometheusRules: [{ <<: *failed, error: query timed out in expression evaluation }]
    expect: found
    findings: [{ subject: kubernetes-apps, severity: info, message: query timed out, advice: too heavy }]

  - name: a rule has not been evaluated yet
    prometheusRules: [{ name: KubePodNotReady, health: unknown }]
    expect: clear

  - name: nothing was collected
    expect: unknown
