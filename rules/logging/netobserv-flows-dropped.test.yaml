shared:
  - &failed { at: now-20m, repeat: 18, every: 1m, text: 'level=error component=client msg="final error sending batch" status=-1 error="dial tcp: lookup loki.netobserv.svc: no such host"' }

cases:
  - name: Loki was never installed
    logs: { netobserv/flowlogs-pipeline-x1/flowlogs-pipeline: [*failed] }
    expect: found
    findings: [{ subject: flowlogs-pipeline-x1, message: no such host, advice: spec.loki.enable }]

  - name: Loki limits the rate
    logs: { netobserv/flowlogs-pipeline-x1/flowlogs-pipeline: [{ <<: *failed, text: 'level=warn msg="error sending batch, will retry" error="server returned HTTP status 429 Too Many Requests"' }] }
    expect: found
    findings: [{ subject: flowlogs-pipeline-x1, message: "429 Too", advice: ingestion limits }]

  - name: it ended when Loki came up
    logs: { netobserv/flowlogs-pipeline-x1/flowlogs-pipeline: [{ <<: *failed, at: now-55m }] }
    expect: clear

  - name: logs were not collected
    expect: unknown
