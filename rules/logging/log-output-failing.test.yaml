shared:
  - &dropped
    at: now-20m
    repeat: 18
    every: 1m
    text: 'ERROR sink{component_kind="sink" component_id=output_loki_audit component_type=loki}: vector::sinks::util::retries: Non-retriable error; dropping the request. error=Server responded with an error: 403 Forbidden'

cases:
  - name: the store refuses the collector
    logs: { openshift-logging/all-x1/collector: [*dropped] }
    expect: found
    findings: [{ subject: all-x1, message: [output_loki_audit, dropped those logs, 403 Forbidden], advice: logging-collector-logs-writer }]

  - name: the receiver is not trusted
    logs:
      audit/siem-x1/collector:
        - <<: *dropped
          text: 'WARN sink{component_kind="sink" component_id=output_siem}: vector::sinks::util::retries: Retrying after error. error=error trying to connect: certificate verify failed'
    expect: found
    findings: [{ subject: siem-x1, message: "output_siem: error trying to connect", advice: tls.ca }]

  - name: the store restarted once
    logs: { openshift-logging/all-x1/collector: [{ <<: *dropped, at: now-4m, every: 5s }] }
    expect: clear

  - name: it has recovered
    logs: { openshift-logging/all-x1/collector: [{ <<: *dropped, at: now-50m }] }
    expect: clear

  - name: logs were not collected
    expect: unknown
