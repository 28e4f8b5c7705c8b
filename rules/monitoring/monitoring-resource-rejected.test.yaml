shared:
  - &error
    at: now-31m
    repeat: 7
    every: 5m
    text: 'level=warn msg="skipping servicemonitor" error="it accesses file system via bearer token file" servicemonitor=shop/web'

cases:
  - name: the log keeps saying so, and the alert fires
    logs: { openshift-monitoring/prometheus-operator-1/prometheus-operator: [*error] }
    alerts: [&alert { name: PrometheusOperatorRejectedResources, severity: warning, labels: { namespace: openshift-monitoring } }]
    expect: found
    findings: [{ subject: prometheus-operator-1, severity: info, message: [(shop/web), accesses file system], advice: Secret or ConfigMap }]

  - name: no alert fires
    logs: { openshift-monitoring/prometheus-operator-1/prometheus-operator: [*error] }
    expect: found
    findings: [{ subject: prometheus-operator-1, severity: info, message: [(shop/web), accesses file system] }]

  - name: only the alert was collected
    alerts: [*alert]
    expect: found
    findings: [{ subject: PrometheusOperatorRejectedResources, message: PrometheusOperatorRejectedResources is firing }]

  - name: it passed within a minute
    logs: { openshift-monitoring/prometheus-operator-1/prometheus-operator: [{ <<: *error, at: now-3m, every: 5s }] }
    expect: clear

  - name: a newer release says so in an event
    events: [{ object: Probe/shop/web, reason: InvalidConfiguration, at: now-2m, message: "Probe web was rejected due to invalid configuration: no prober" }]
    expect: found
    findings: [{ subject: web, message: [shop/web, no prober] }]

  - name: nothing was collected
    expect: unknown

  - name: a newer release has one wording for all kinds
    logs:
      openshift-monitoring/prometheus-operator-1/prometheus-operator:
        - { <<: *error, text: 'level=warn msg="skipping object" error="invalid relabeling" object=shop/web' }
    expect: found
    findings: [{ subject: prometheus-operator-1, message: [(shop/web), invalid relabeling] }]

  - name: the debug log names an object of another operator
    logs:
      openshift-monitoring/prometheus-operator-1/prometheus-operator:
        - { <<: *error, text: 'level=debug msg="skipping object not managed by the controller" object=shop/own' }
    expect: clear
