shared:
  - &error
    at: now-31m
    repeat: 7
    every: 5m
    text: 'level=error msg="unable to forward results" err="unable to authorize to server: initial authentication token is expired or invalid"'

cases:
  - name: the log keeps saying so, and the alert fires
    logs: { openshift-monitoring/telemeter-client-1/telemeter-client: [*error] }
    alerts: [&alert { name: TelemeterClientFailures, severity: warning, labels: { namespace: openshift-monitoring } }]
    expect: found
    findings: [{ subject: telemeter-client-1, severity: info, message: unable to authorize, advice: pull secret }]

  - name: no alert fires
    logs: { openshift-monitoring/telemeter-client-1/telemeter-client: [*error] }
    expect: found
    findings: [{ subject: telemeter-client-1, severity: info, message: unable to authorize }]

  - name: only the alert was collected
    alerts: [*alert]
    expect: found
    findings: [{ subject: TelemeterClientFailures, message: TelemeterClientFailures is firing }]

  - name: it passed within a minute
    logs: { openshift-monitoring/telemeter-client-1/telemeter-client: [{ <<: *error, at: now-3m, every: 5s }] }
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: Prometheus answers with an error
    logs:
      openshift-monitoring/telemeter-client-1/telemeter-client:
        - <<: *error
          text: 'msg="unable to forward results" err="Prometheus server reported unexpected error code: 503"'
    expect: found
    findings: [{ subject: telemeter-client-1, message: "code: 503", advice: prometheus-k8s pods }]
