shared:
  - &until-june-18 |
    -----BEGIN CERTIFICATE-----
    MIIBeTCCAR6gAwIBAgIBAjAKBggqhkjOPQQDAjAiMSAwHgYDVQQDDBcqLmFwcHMu
    ZGVtby5leGFtcGxlLmNvbTAeFw0yNDA2MTMxMjAwMDBaFw0yNTA2MTgxMjAwMDBa
    MCIxIDAeBgNVBAMMFyouYXBwcy5kZW1vLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0C
    AQYIKoZIzj0DAQcDQgAEzGky6v9T1ktFpsou56mU7Zjhka15FRnxstkYD84pXBGw
    BmlGHEnKj3ARIXdk5gYYv0w/FZABIIs61h+AgupewaNFMEMwIgYDVR0RBBswGYIX
    Ki5hcHBzLmRlbW8uZXhhbXBsZS5jb20wHQYDVR0OBBYEFG5pXe1rRXX6OdLlYvGj
    cy+EMuuMMAoGCCqGSM49BAMCA0kAMEYCIQCgRRwGKQrlyiJCw+731Kv8WG0Ez09U
    Z/S3DQxokPGLFwIhANB8iWKzfnJjkzqa2MSPFhApFdGjeYKXDBtFeefJClLp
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
  - &controller { kind: IngressController, namespace: openshift-ingress-operator, name: default }
  - &secret { kind: Secret, namespace: openshift-ingress, name: router-certs-default }

cases:
  - name: three days are left
    resources: [*controller, { <<: *secret, data: { tls.crt: *until-june-18 } }]
    expect: found
    findings: [{ subject: default, status: exposed, message: 2025-06-18 }]

  - name: 20 days are left
    resources: [*controller, { <<: *secret, data: { tls.crt: *until-july-5 } }]
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown
