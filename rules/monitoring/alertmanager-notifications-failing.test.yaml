shared:
  - &error
    at: now-31m
    repeat: 7
    every: 5m
    text: 'level=warn receiver=pager msg="Notify attempt failed, will retry later" err="x509: certificate signed by unknown authority"'

cases:
  - name: the log keeps saying so, and the alert fires
    logs: { openshift-monitoring/alertmanager-main-0/alertmanager: [*error] }
    alerts: [&alert { name: AlertmanagerFailedToSendAlerts, severity: warning, labels: { namespace: openshift-monitoring } }]
    expect: found
    findings: [{ subject: alertmanager-main-0, severity: warning, message: [(pager), unknown authority], advice: alertmanager.yaml }]

  - name: no alert fires
    logs: { openshift-monitoring/alertmanager-main-0/alertmanager: [*error] }
    expect: found
    findings: [{ subject: alertmanager-main-0, severity: info, message: [(pager), unknown authority] }]

  - name: only the alert was collected
    alerts: [*alert]
    expect: found
    findings: [{ subject: AlertmanagerFailedToSendAlerts, message: AlertmanagerFailedToSendAlerts is firing }]

  - name: it passed within a minute
    logs: { openshift-monitoring/alertmanager-main-0/alertmanager: [{ <<: *error, at: now-3m, every: 5s }] }
    expect: clear

  - name: every replica fails, by the alert
    alerts: [{ name: AlertmanagerClusterFailedToSendAlerts, severity: critical, labels: { integration: slack } }]
    expect: found
    findings: [{ subject: AlertmanagerClusterFailedToSendAlerts, message: (slack) }]
    causes: [critical-alert-firing]

  - name: nothing was collected
    expect: unknown
