shared:
  - &error
    at: now-31m
    repeat: 7
    every: 5m
    text: 'level=warn scrape_pool=serviceMonitor/shop/web/0 msg="Error on ingesting samples with different value but same timestamp"'

cases:
  - name: the log keeps saying so, and the alert fires
    logs: { openshift-monitoring/prometheus-k8s-0/prometheus: [*error] }
    alerts: [&alert { name: PrometheusDuplicateTimestamps, severity: warning, labels: { namespace: openshift-monitoring } }]
    expect: found
    findings: [{ subject: prometheus-k8s-0, severity: info, message: [serviceMonitor/shop/web/0, same timestamp], advice: two monitors }]

  - name: no alert fires
    logs: { openshift-monitoring/prometheus-k8s-0/prometheus: [*error] }
    expect: found
    findings: [{ subject: prometheus-k8s-0, severity: info, message: [serviceMonitor/shop/web/0, same timestamp] }]

  - name: only the alert was collected
    alerts: [*alert]
    expect: found
    findings: [{ subject: PrometheusDuplicateTimestamps, message: PrometheusDuplicateTimestamps is firing }]

  - name: it passed within a minute
    logs: { openshift-monitoring/prometheus-k8s-0/prometheus: [{ <<: *error, at: now-3m, every: 5s }] }
    expect: clear

  - name: nothing was collected
    expect: unknown
