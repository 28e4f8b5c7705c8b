shared:
  - &failed 'level=error msg="Loading configuration file failed" err="undefined receiver pager used in route"'
  - &loaded 'level=info msg="Completed loading of configuration file"'

cases:
  - name: the last load failed on both pods
    logs:
      openshift-monitoring/alertmanager-main-0/alertmanager: [*loaded, *failed]
      openshift-monitoring/alertmanager-main-1/alertmanager: [*loaded, *failed]
    expect: found
    findings: [{ subject: alertmanager-main, message: undefined receiver pager, advice: secret/alertmanager-main }]

  - name: the operator refuses the secret
    resources:
      - kind: ClusterOperator
        name: monitoring
        conditions:
          - { type: Degraded, status: True, reason: UpdatingAlertmanagerFailed, message: "provision alertmanager configuration: bad route" }
      - kind: Alertmanager
        namespace: openshift-monitoring
        name: main
        conditions: [{ type: Reconciled, status: False, message: "failed to initialize from secret: bad route" }]
    expect: found
    findings: [{ subject: alertmanager-main, message: "initialize from secret: bad route" }]
    causes: [monitoring-rollout-failed]

  - name: the alert fires
    alerts: [{ name: AlertmanagerFailedReload, severity: critical }]
    expect: found
    findings: [{ subject: alertmanager-main, message: AlertmanagerFailedReload is firing }]
    causes: [critical-alert-firing]

  - name: a later load succeeded
    logs:
      "openshift-monitoring/alertmanager-main-0/alertmanager:previous": [*failed]
      openshift-monitoring/alertmanager-main-0/alertmanager: [*failed, *loaded, 'msg="failed to join cluster" err="no such host"']
    alerts: [{ name: Watchdog }]
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: the file parses, but a template in it does not
    logs:
      openshift-monitoring/alertmanager-main-0/alertmanager:
        - *loaded
        - >-
          level=error msg="one or more config change subscribers failed to apply new config"
          err="failed to parse templates: unexpected EOF"
    expect: found
    findings: [{ subject: alertmanager-main, message: failed to parse templates }]
