shared:
  - &in-29-days |
    -----BEGIN CERTIFICATE-----
    MIIBIjCByaADAgECAgEBMAoGCCqGSM49BAMCMBsxGTAXBgNVBAMMEHNob3AuZXhh
    bXBsZS5jb20wHhcNMjQwNjAxMDAwMDAwWhcNMjUwNzE0MTIwMDAwWjAbMRkwFwYD
    VQQDDBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE
    77R7UCn0mSmFhRK30cWmWhCx9zMQyYt+B3ApdPq2Ztv0sXvWqWDP751BZrx0+3Ps
    o3r2oafNNc9wVlNIGklxQTAKBggqhkjOPQQDAgNIADBFAiAie+1S3EO4oko31WYS
    MIY7KMK9W4UubxhINkktMhZIhgIhAKzirSqwFh1f3ZdcqBDUNckS84Z4UTJCdu2C
    PUe5qrTp
    -----END CERTIFICATE-----
  - &in-31-days |
    -----BEGIN CERTIFICATE-----
    MIIBIjCByaADAgECAgEBMAoGCCqGSM49BAMCMBsxGTAXBgNVBAMMEHNob3AuZXhh
    bXBsZS5jb20wHhcNMjQwNjAxMDAwMDAwWhcNMjUwNzE2MTIwMDAwWjAbMRkwFwYD
    VQQDDBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE
    kSjcUDl+MyFRNRJevBRnyP7ifdgLNGlzdqGecPpieNlGo5QPoWd37wfH7tLIAQYI
    n3jFIdA4wqZHWncTxfyJWzAKBggqhkjOPQQDAgNIADBFAiEAk6BR+2D6bBIsTXTJ
    zTQq65X6/crWtkITfIeKdchtX6kCIFobrCDTF6ETl/0VSTL5+xyPRYs2bBGMMW5r
    A7qd5nxK
    -----END CERTIFICATE-----
  - &update { update: { to: 4.18.9 }, version: 4.18.3, empty: all }
  - &secret { kind: Secret, namespace: openshift-config, name: shop, data: { tls.crt: *in-29-days } }
  - &api { kind: APIServer, name: cluster, spec: { servingCerts: { namedCertificates: [{ servingCertificate: { name: shop } }] } } }

cases:
  - name: the API server's certificate has 29 days left
    <<: *update
    resources: [*api, *secret]
    expect: found
    findings: [{ subject: shop, severity: warning, message: "the API server, CN=shop.example.com, expires at 2025-07-14" }]

  - name: so have those of the routers and the console
    <<: *update
    resources:
      - { kind: IngressController, namespace: openshift-ingress-operator, name: default, spec: { defaultCertificate: { name: apps } } }
      - { <<: *secret, namespace: openshift-ingress, name: apps }
      - { kind: IngressConfig, name: cluster, spec: { componentRoutes: [{ name: console, servingCertKeyPairSecret: { name: shop } }] } }
      - *secret
    expect: found
    findings: [{ subject: apps, message: [routes of IngressController default, expires at 2025-07-14] }, { subject: shop, message: the console route }]

  - name: 31 days are left
    <<: *update
    resources: [*api, { <<: *secret, data: { tls.crt: *in-31-days } }]
    expect: clear

  - name: cert-manager renews it at about this age
    <<: *update
    resources: [*api, { <<: *secret, annotations: { cert-manager.io/certificate-name: shop } }]
    expect: clear

  - name: nothing uses the certificate
    <<: *update
    resources: [*secret]
    expect: clear

  - name: Secrets were not collected
    <<: *update
    resources: [*api]
    missing: Secret
    expect: unknown
