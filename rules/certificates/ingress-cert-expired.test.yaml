shared:
  - &until-june-13 |
    -----BEGIN CERTIFICATE-----
    MIIBeDCCAR6gAwIBAgIBATAKBggqhkjOPQQDAjAiMSAwHgYDVQQDDBcqLmFwcHMu
    ZGVtby5leGFtcGxlLmNvbTAeFw0yNDA2MTMxMjAwMDBaFw0yNTA2MTMxMjAwMDBa
    MCIxIDAeBgNVBAMMFyouYXBwcy5kZW1vLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0C
    AQYIKoZIzj0DAQcDQgAEzGky6v9T1ktFpsou56mU7Zjhka15FRnxstkYD84pXBGw
    BmlGHEnKj3ARIXdk5gYYv0w/FZABIIs61h+AgupewaNFMEMwIgYDVR0RBBswGYIX
    Ki5hcHBzLmRlbW8uZXhhbXBsZS5jb20wHQYDVR0OBBYEFG5pXe1rRXX6OdLlYvGj
    cy+EMuuMMAoGCCqGSM49BAMCA0gAMEUCIQDt9SBq8Ab1WN6276NpNS0B7BGyb4dM
    Y37fJKMkhVuK0gIgXPy3655NuJriz/KTM1hcz+yGrDNCicyJBZpeKp5FrSQ=
    -----END CERTIFICATE-----
  - &until-july-5 |
    -----BEGIN CERTIFICATE-----
    MIIBeDCCAR6gAwIBAgIBAzAKBggqhkjOPQQDAjAiMSAwHgYDVQQDDBcqLmFwcHMu
    ZGVtby5leGFtcGxlLmNvbTAeFw0yNDA2MTMxMjAwMDBaFw0yNTA3MDUxMjAwMDBa
    MCIxIDAeBgNVBAMMFyouYXBwcy5kZW1vLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0C
    AQYIKoZIzj0DAQcDQgAEzGky6v9T1ktFpsou56mU7Zjhka15FRnxstkYD84pXBGw
    BmlGHEnKj3ARIXdk5gYYv0w/FZABIIs61h+AgupewaNFMEMwIgYDVR0RBBswGYIX
    Ki5hcHBzLmRlbW8uZXhhbXBsZS5jb20wHQYDVR0OBBYEFG5pXe1rRXX6OdLlYvGj
    cy+EMuuMMAoGCCqGSM49BAMCA0gAMEUCIQC2uneEw43WRaxPaB/Iu+KSeucMaq8p
    wmPpGFsGgoFcmAIgbCuKU+w8hM6AL4LJYMa63htMv3vtSlpSY/sNZdDv3LM=
    -----END CERTIFICATE-----
  - &published { kind: ConfigMap, namespace: openshift-config-managed, name: default-ingress-cert }
  - &bad { type: Degraded, status: True, since: now-2d }
  - &authentication { kind: ClusterOperator, name: authentication }

cases:
  - name: route checks say so
    resources:
      - <<: *authentication
        conditions:
          - <<: *bad
            message: >-
              OAuthServerRouteEndpointAccessibleControllerDegraded: Get "https://oauth-openshift.apps.demo.example.com/healthz":
              x509: certificate has expired or is not yet valid: current time 2025-06-15T11:59:00Z is after 2025-06-13T12:00:00Z
    expect: found
    findings: [{ subject: default, message: is after 2025-06-13, advice: delete secret router-certs-default }]
    causes: [oauth-route-unreachable]

  - name: the published copy
    resources: [{ <<: *published, data: { ca-bundle.crt: *until-june-13 } }]
    expect: found
    findings: [{ subject: default, severity: critical, message: 2d before the gather }]

  - name: the custom Secret of a shard
    resources:
      - { kind: IngressController, namespace: openshift-ingress-operator, name: internal, spec: { defaultCertificate: { name: wildcard } } }
      - { kind: Secret, namespace: openshift-ingress, name: wildcard, data: { tls.crt: *until-june-13 } }
    expect: found
    findings: [{ subject: internal, severity: warning, message: "2d before the gather", advice: create secret tls wildcard }]

  - name: it has 20 days left
    resources: [{ <<: *published, data: { ca-bundle.crt: *until-july-5 } }]
    empty: all
    expect: clear

  - name: a clock is behind
    resources:
      - <<: *authentication
        conditions: [{ <<: *bad, message: "RouterCertsDegraded: x509: certificate has expired or is not yet valid: current time 2025-06-15T11:00:00Z is before 2025-06-15T11:50:00Z" }]
    expect: clear

  - name: an identity provider's certificate
    resources:
      - <<: *authentication
        conditions: [{ <<: *bad, message: "OAuthServerConfigObservationDegraded: failed to apply IDP sso config: x509: certificate has expired or is not yet valid" }]
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: a route check meets the API's expired certificate
    resources:
      - { kind: ClusterOperator, name: console, conditions: [{ type: Degraded, status: True, since: now-40m, message: 'RouteHealthDegraded: Get "https://172.30.0.1:443/apis/route.openshift.io/v1/routes": x509: certificate has expired or is not yet valid' }] }
    expect: clear

  - name: an Insights archive gives the dates
    files:
      config/id: demo
      aggregated/ingress_controllers_certs.json:
        - { name: router-certs-default, namespace: openshift-ingress, not_after: now-3d, controllers: [] }
        - { name: shop-tls, namespace: openshift-ingress, not_after: now+3d, controllers: [{ name: shop }] }
        - { name: old-tls, namespace: openshift-ingress, not_after: now-1d, controllers: [{ name: old }] }
    expect: found
    findings:
      - { severity: critical, subjects: [default], message: 3d before the gather }
      - { severity: warning, subjects: [old], message: old-tls }
