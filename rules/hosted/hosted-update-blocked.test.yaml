shared:
  - &hc
    kind: HostedCluster
    namespace: clusters
    name: blue
    spec: { release: { image: "quay.example.com/release:4.19.2" } }
    status: { version: { desired: { image: "quay.example.com/release:4.18.9", version: 4.18.9 } } }
  - &objection { type: ClusterVersionUpgradeable, status: "False", reason: AdminAckRequired, message: Kubernetes 1.32 removes several APIs }
  - &pause { type: ReconciliationActive, status: "False", reason: ReconciliationPaused, message: Reconciliation paused until field removed, since: now-2d }

cases:
  - name: an acknowledgement is missing
    resources: [{ <<: *hc, conditions: [*objection, { type: Progressing, status: "False", reason: Blocked, message: cluster version is not upgradeable }] }]
    expect: found
    findings: [{ subject: blue, message: [stays at 4.18.9, removes several APIs] }]

  - name: a pause holds back a release
    resources: [{ <<: *hc, conditions: [*pause] }]
    expect: found
    findings: [{ subject: blue, severity: warning, message: not even its new release }]

  - name: a pause with nothing pending
    resources: [{ <<: *hc, spec: { controlPlaneRelease: { image: "quay.example.com/release:4.18.9" } }, conditions: [*pause] }]
    expect: found
    findings: [{ subject: blue, severity: info, message: Reconciliation paused }]

  - name: not upgradeable, but no update is asked for
    resources: [{ <<: *hc, conditions: [*objection, { type: Progressing, status: "False", reason: AsExpected }] }]
    expect: clear

  - name: hosted clusters were not collected
    expect: unknown

  - name: a pause, and the status has the digest of the same release
    resources:
      - &by_digest
        <<: *hc
        spec: { release: { image: "quay.example.com/release:4.18.9-multi" } }
        status: { version: { desired: { image: "quay.example.com/release@sha256:0a1b", version: 4.18.9 } } }
        conditions: [*pause]
    expect: found
    findings: [{ subject: blue, severity: info, message: "applies no change to hosted cluster blue. Reconciliation paused" }]

  - name: a pause, and the status has the digest of an older release
    resources: [{ <<: *by_digest, spec: { release: { image: "quay.example.com/release:4.19.2-multi" } } }]
    expect: found
    findings: [{ subject: blue, severity: warning, message: not even its new release }]
