shared:
  - &hc { kind: HostedCluster, namespace: clusters, name: blue, spec: { issuerURL: "https://oidc.example.com/blue" } }
  - &identity { type: ValidAWSIdentityProvider, status: "False", reason: InvalidIdentityProvider, message: WebIdentityErr, since: now-1h }
  - &key { type: ValidAWSKMSConfig, status: "False", reason: AWSError, message: "failed to encrypt data using KMS (key: alias/blue), code: DisabledException", since: now-1h }

cases:
  - name: the identity provider is gone, so the key fails too
    resources: [{ <<: *hc, conditions: [*key, *identity] }]
    expect: found
    findings: [{ subject: blue, severity: critical, message: WebIdentityErr, advice: oidc.example.com/blue }]

  - name: the key is disabled
    resources: [{ <<: *hc, conditions: [*key] }]
    expect: found
    findings: [{ subject: blue, message: DisabledException, advice: Restore this key }]

  - name: no key is configured
    resources: [{ <<: *hc, conditions: [{ <<: *key, status: Unknown, message: AWS KMS is not configured }] }]
    expect: clear

  - name: hosted clusters were not collected
    expect: unknown
