shared:
  - &issuer { kind: cert-manager.io/ClusterIssuer, name: company }
  - &unready { type: Ready, status: "False", since: now-1h, message: 'Error getting keypair for CA issuer: secrets "root-ca" not found' }

cases:
  - name: the Secret of a ClusterIssuer is in the wrong namespace
    resources: [{ <<: *issuer, conditions: [*unready] }]
    expect: found
    findings: [{ subject: company, message: '"root-ca" not found', advice: cert-manager's own namespace }]

  - name: the ACME server cannot be reached
    resources:
      - { kind: cert-manager.io/Issuer, namespace: shop, name: acme, conditions: [{ <<: *unready, message: "Failed to register ACME account: dial tcp 192.0.2.4:443: i/o timeout" }] }
    expect: found
    findings: [{ subject: acme, message: i/o timeout, advice: proxy }]

  - name: its CA is still being issued
    resources: [{ <<: *issuer, conditions: [{ <<: *unready, since: now-1m }] }]
    empty: all
    expect: clear
    tooNew: [{ subject: company }]

  - name: issuers were not collected
    expect: unknown
