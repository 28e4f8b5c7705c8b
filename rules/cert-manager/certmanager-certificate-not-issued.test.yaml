shared:
  - &certificate { kind: cert-manager.io/Certificate, namespace: shop, name: web, spec: { secretName: web-tls } }
  - &ready { type: Ready, status: "True", message: Certificate is up to date and has not expired }
  - &missing { type: Ready, status: "False", since: now-2h, message: Issuing certificate as Secret does not exist }

cases:
  - name: the kind of the issuer is wrong
    resources:
      - { <<: *certificate, conditions: [*missing] }
      - kind: cert-manager.io/CertificateRequest
        namespace: shop
        name: web-1
        metadata: { ownerReferences: [{ kind: Certificate, name: web }] }
        conditions: [{ type: Ready, status: "False", message: 'Referenced "Issuer" not found: issuer.cert-manager.io "company" not found' }]
    expect: found
    findings: [{ subject: web, severity: warning, message: [web-tls, '"company" not found'], advice: spec.issuerRef }]

  - name: it is ready, but its renewal fails
    resources:
      - <<: *certificate
        status: { renewalTime: now-9d, notAfter: now+21d }
        conditions: [*ready, { type: Issuing, status: "False", message: "Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited" }]
    expect: found
    findings: [{ subject: web, severity: warning, message: [is not renewed, rateLimited], advice: staging }]

  - name: it has expired
    resources: [{ <<: *certificate, status: { renewalTime: now-31d, notAfter: now-1d }, conditions: [{ <<: *missing, message: Certificate expired }] }]
    expect: found
    findings: [{ subject: web, severity: critical, message: expired at }]

  - name: its renewal is not due
    resources: [{ <<: *certificate, status: { renewalTime: now+9d, notAfter: now+39d }, conditions: [*ready] }]
    expect: clear

  - name: its issuer is not ready, and a pod waits for its Secret
    resources:
      - { <<: *certificate, spec: { secretName: web-tls, issuerRef: { kind: ClusterIssuer, name: company } }, conditions: [*missing] }
      - { kind: cert-manager.io/ClusterIssuer, name: company, conditions: [{ type: Ready, status: "False", message: Vault is sealed, since: now-1d }] }
      - { kind: Pod, namespace: shop, name: web-0, created: now-1h, spec: { nodeName: worker-0 }, status: { phase: Pending, containerStatuses: [{ name: web, state: { waiting: { reason: ContainerCreating } } }] } }
    events: [{ object: Pod/shop/web-0, reason: FailedMount, first: now-1h, at: now-1m, message: 'MountVolume.SetUp failed for volume "tls" : secret "web-tls" not found' }]
    expect: found
    findings: [{ subject: web, message: Secret web-tls has no certificate }]
    causedBy: [certmanager-issuer-not-ready]
    causes: [pod-not-starting]

  - name: its challenge is stuck, and an Issuer elsewhere has the name of its own
    resources:
      - { <<: *certificate, spec: { secretName: web-tls, dnsNames: ["*.example.com"], issuerRef: { name: company } }, conditions: [*missing] }
      - { kind: cert-manager.io/Issuer, namespace: other, name: company, conditions: [{ type: Ready, status: "False", message: Vault is sealed, since: now-1d }] }
      - { kind: acme.cert-manager.io/Challenge, namespace: shop, name: c1, created: now-2h, spec: { type: DNS-01, dnsName: example.com }, status: { reason: not yet propagated } }
    expect: found
    findings: [{ subject: web, message: Secret web-tls has no certificate }]
    causedBy: [certmanager-challenge-stuck]
    unrelated: [certmanager-issuer-not-ready]

  - name: certificates were not collected
    expect: unknown

  - name: the issuer exists, but the Secret of its CA does not
    resources:
      - { <<: *certificate, conditions: [*missing] }
      - kind: cert-manager.io/CertificateRequest
        namespace: shop
        name: web-1
        metadata: { ownerReferences: [{ kind: Certificate, name: web }] }
        conditions: [{ type: Ready, status: "False", message: Referenced secret shop/ca not found }]
    expect: found
    findings: [{ subject: web, message: secret shop/ca not found, advice: Follow the chain }]
