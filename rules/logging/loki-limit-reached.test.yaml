shared:
  - &refused
    at: now-20m
    repeat: 18
    every: 1m
    text: 'level=error msg="write operation failed" details="Ingestion rate limit exceeded for user infrastructure (limit: 2097152 bytes/sec)" org_id=infrastructure'

cases:
  - name: a tenant sends too much
    logs: { openshift-logging/loki-distributor-x1/loki-distributor: [*refused] }
    expect: found
    findings: [{ subject: loki-distributor-x1, message: for user infrastructure, advice: ingestionRate }]

  - name: one stream sends too much
    logs: { netobserv/loki-ingester-0/loki-ingester: [{ <<: *refused, text: "level=warn Per stream rate limit exceeded (limit: 3MB/sec)" }] }
    expect: found
    findings: [{ subject: loki-ingester-0, message: 3MB/sec, advice: perStreamRateLimit }]

  - name: a short burst
    logs: { openshift-logging/loki-distributor-x1/loki-distributor: [{ <<: *refused, at: now-3m, every: 1s }] }
    expect: clear

  - name: the collector is refused
    logs:
      openshift-logging/loki-distributor-x1/loki-distributor: [*refused]
      openshift-logging/all-x1/collector:
        - { <<: *refused, text: "WARN sink{component_id=output_loki}: Retrying after error. error=Server responded with an error: 429 Too Many Requests" }
    expect: found
    findings: [{ subject: loki-distributor-x1, message: Ingestion rate limit exceeded }]
    causes: [log-output-failing]

  - name: logs were not collected
    expect: unknown
