shared:
  - &error
    at: now-31m
    repeat: 7
    every: 5m
    text: 'component=remote level=error url=https://metrics.example.com/write msg="non-recoverable error" err="server returned HTTP status 401 Unauthorized"'

cases:
  - name: the log keeps saying so, and the alert fires
    logs: { openshift-monitoring/prometheus-k8s-0/prometheus: [*error] }
    alerts: [&alert { name: PrometheusRemoteStorageFailures, severity: warning, labels: { namespace: openshift-monitoring } }]
    expect: found
    findings: [{ subject: prometheus-k8s-0, severity: warning, message: [metrics.example.com, 401 Unauthorized], advice: remoteWrite }]

  - name: no alert fires
    logs: { openshift-monitoring/prometheus-k8s-0/prometheus: [*error] }
    expect: found
    findings: [{ subject: prometheus-k8s-0, severity: info, message: [metrics.example.com, 401 Unauthorized] }]

  - name: only the alert was collected
    alerts: [*alert]
    expect: found
    findings: [{ subject: PrometheusRemoteStorageFailures, message: PrometheusRemoteStorageFailures is firing }]

  - name: it passed within a minute
    logs: { openshift-monitoring/prometheus-k8s-0/prometheus: [{ <<: *error, at: now-3m, every: 5s }] }
    expect: clear

  - name: nothing was collected
    expect: unknown
