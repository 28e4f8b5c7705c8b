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

  - name: a quiet store that is refused each time it writes
    logs: { openshift-logging/loki-ingester-0/loki-ingester: [{ <<: *failed, at: now-365m, repeat: 4, every: 2h }] }
    expect: found
    findings: [{ subject: loki-ingester-0, message: InvalidAccessKeyId }]

  - name: a timeout now and then
    logs:
      openshift-logging/loki-ingester-0/loki-ingester:
        - { at: now-725m, repeat: 7, every: 2h, text: 'level=error msg="failed to flush" err="dial tcp 192.0.2.1:443: i/o timeout"' }
    expect: clear

  - name: logs were not collected
    expect: unknown
