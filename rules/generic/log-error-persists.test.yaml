shared:
  - &start { at: now-9h, text: started }
  - &untrusted
    at: now-2h
    repeat: 24
    every: 5m
    text: 'level=error msg="upload failed" err="Put https://store.example.com/b/${n}: x509: certificate signed by unknown authority"'

cases:
  - name: a certificate error that began in the middle of the log
    logs: { shop/archiver-0/app: [*start, *untrusted] }
    expect: found
    findings:
      - { subject: archiver-0, severity: warning, message: [24 times, "upload failed: Put https://store.example.com", does not trust the CA] }

  - name: a permission that it never had is context
    logs:
      shop/archiver-0/app:
        - { <<: *untrusted, text: 'E0615 10:00:00.000000 1 watch.go:9] pods is forbidden: User "archiver" cannot list resource "pods" in API group ""' }
    expect: found
    findings: [{ subject: archiver-0, severity: info, message: archiver may not list pods in the cluster }]

  - name: credentials that worked are refused, which is a warning only in the platform
    logs:
      openshift-widgets/controller-0/app: [*start, &refused { <<: *untrusted, text: "ERROR sync ${n}: invalid credentials" }]
      shop/archiver-0/app: [*start, *refused]
    expect: found
    findings:
      - { subject: controller-0, severity: warning, message: its credentials are refused }
      - { subject: archiver-0, severity: info, message: invalid credentials }

  - name: a full volume is a warning however old
    logs: { shop/archiver-0/app: [{ <<: *untrusted, text: "ERROR write /data/${n}: no space left on device" }] }
    expect: found
    findings: [{ subject: archiver-0, severity: warning, message: no space left on device, advice: free space }]

  - name: an error of no known class that began lately is context
    logs: { shop/archiver-0/app: [*start, { at: now-20m, repeat: 20, every: 1m, text: "ERROR the ledger failed its checksum" }] }
    journals: { crio: [{ <<: *start, node: worker-a }, { at: now-9m, repeat: 9, every: 1m, node: worker-a, text: 'level=error msg="the shim failed to report"' }] }
    expect: found
    findings:
      - { subject: archiver-0, severity: info, message: "began to log this 20m ago, 20 times since: ERROR the ledger failed" }
      - { subject: worker-a, severity: info, message: the shim failed to report, advice: --journal crio }

  - name: a failure that is logged at the info level, and one error of a running kernel
    logs:
      shop/archiver-0/app:
        - *start
        - { at: now-20m, repeat: 10, every: 2m, text: "I0615 10:00:00.000000 1 sync.go:9] Upload failed, retrying: the ledger is locked" }
        - { at: now-20m, repeat: 20, every: 1m, text: "I0615 10:00:00.000000 1 sync.go:9] Synced 4 ledgers, 0 failed" }
    journals:
      dmesg:
        - { node: worker-a, at: now-9h, text: Linux version 5.14.0 }
        - { node: worker-a, at: now-8m, text: "INFO: task ledger:44 blocked for more than 122 seconds." }
    expect: found
    findings:
      - { subject: archiver-0, severity: info, message: "10 times since: Upload failed, retrying: the ledger is locked" }
      - { subject: worker-a, severity: info, message: "1 time since: INFO: task ledger:44 blocked" }

  - name: the fatal line of a container that has started again
    logs:
      shop/archiver-0/app:previous: [*start, { at: now-9m, text: "F0615 10:00:00.000000 1 main.go:9] the ledger is locked" }]
      shop/archiver-0/app: [{ at: now-8m, text: started }]
    expect: found
    findings: [{ subject: archiver-0, severity: info, message: the ledger is locked }]

  - name: a kernel's errors while it boots
    journals:
      dmesg:
        - { node: worker-a, at: now-9m, text: Linux version 5.14.0 }
        - { node: worker-a, at: now-8m, text: "acpi PNP0A03:00: _OSC failed" }
    expect: clear

  - name: an error that outlives the install, and one that ended with it
    resources:
      - kind: ClusterVersion
        name: version
        status: { history: [{ state: Completed, version: 4.16.3, startedTime: now-60m, completionTime: now-20m }] }
    logs:
      shop/archiver-0/app: [{ at: now-40m, repeat: 40, every: 1m, text: "ERROR the ledger is locked" }]
      shop/mailer-0/mailer: [{ at: now-40m, repeat: 32, every: 1m, text: "ERROR the queue is shut" }]
    expect: found
    findings: [{ subject: archiver-0, severity: info, message: the ledger is locked }]

  - name: a server's own TLS fault, and those of its clients
    logs:
      shop/archiver-0/app:
        - { at: now-12m, repeat: 12, every: 1m, text: "http: TLS handshake error from 10.0.0.4:4711: tls: no certificates configured" }
      shop/mailer-0/mailer:
        - { at: now-12m, repeat: 12, every: 1m, text: "http: TLS handshake error from 10.0.0.4:4711: remote error: tls: bad certificate" }
    expect: found
    findings: [{ subject: archiver-0, severity: info, message: no certificates configured }]

  - name: of two lines that come together, the one that says more
    logs:
      shop/archiver-0/app:
        - { at: now-12m, repeat: 12, every: 1m, text: "ERROR the ledger is locked by the nightly report" }
        - { at: now-719s, repeat: 12, every: 1m, text: "ERROR giving up" }
    expect: found
    findings: [{ subject: archiver-0, message: locked by the nightly report }]

  - name: it stopped an hour ago
    logs: { shop/archiver-0/app: [*start, { <<: *untrusted, repeat: 12 }, { at: now-1m, text: uploaded }] }
    expect: clear

  - name: the errors of a healthy cluster
    logs:
      shop/archiver-0/app:
        - { <<: *untrusted, text: 'E0615 10:00:00.000000 1 a.go:9] "Unable to authenticate the request" err="invalid bearer token"' }
      shop/archiver-1/app:
        - { <<: *untrusted, text: 'E0615 10:00:00.000000 1 a.go:9] configmaps "optional-${n}" not found' }
    expect: clear

  - name: no logs
    missing: [logs]
    expect: unknown
