shared:
  - &error
    at: now-31m
    repeat: 7
    every: 5m
    text: 'level=warn msg="failed to list *v1.Pod: pods is forbidden: User \"system:serviceaccount:openshift-monitoring:prometheus-k8s\" cannot list resource \"pods\" in the namespace \"shop\""'

cases:
  - name: the log keeps saying so, and the alert fires
    logs: { openshift-monitoring/prometheus-k8s-0/prometheus: [*error] }
    alerts: [&alert { name: PrometheusKubernetesListWatchFailures, severity: warning, labels: { namespace: openshift-monitoring } }]
    expect: found
    findings: [{ subject: prometheus-k8s-0, severity: warning, message: [(shop), pods is forbidden], advice: "In shop, bind" }]

  - name: no alert fires
    logs: { openshift-monitoring/prometheus-k8s-0/prometheus: [*error] }
    expect: found
    findings: [{ subject: prometheus-k8s-0, severity: info, message: [(shop), pods is forbidden] }]

  - name: only the alert was collected
    alerts: [*alert]
    expect: found
    findings: [{ subject: PrometheusKubernetesListWatchFailures, message: PrometheusKubernetesListWatchFailures is firing }]

  - name: it passed within a minute
    logs: { openshift-monitoring/prometheus-k8s-0/prometheus: [{ <<: *error, at: now-3m, every: 5s }] }
    expect: clear

  - name: a monitor makes an address that is not valid
    logs: { openshift-monitoring/prometheus-k8s-0/prometheus: [{ <<: *error, text: 'scrape_pool=probe/shop/web msg="Creating target failed" err="no address"' }] }
    alerts: [{ name: PrometheusTargetSyncFailure, severity: critical }]
    expect: found
    findings: [{ subject: prometheus-k8s-0, message: [probe/shop/web, no address], advice: relabeling }]
    causes: [critical-alert-firing]

  - name: nothing was collected
    expect: unknown
