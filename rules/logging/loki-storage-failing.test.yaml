shared:
  - &failed { at: now-20m, repeat: 18, every: 1m, text: 'level=error msg="failed to flush" err="failed to flush chunks: store put chunk: InvalidAccessKeyId: unknown key"' }

cases:
  - name: the keys are wrong
    logs: { openshift-logging/loki-ingester-0/loki-ingester: [*failed] }
    expect: found
    findings: [{ subject: loki-ingester-0, message: InvalidAccessKeyId, advice: may write to the bucket }]

  - name: the storage is not trusted
    logs: { openshift-logging/loki-ingester-0/loki-ingester: [{ <<: *failed, text: 'level=error msg="failed to flush" err="x509: certificate signed by unknown authority"' }] }
    expect: found
    findings: [{ subject: loki-ingester-0, message: unknown authority, advice: caName }]

  - name: a few failures
    logs: { openshift-logging/loki-ingester-0/loki-ingester: [{ <<: *failed, repeat: 3, every: 8m }] }
    expect: clear

  - name: logs were not collected
    expect: unknown
