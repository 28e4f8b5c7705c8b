shared:
  - &proxy { kind: Proxy, name: cluster, spec: { trustedCA: { name: corporate } } }
  - &bundle { kind: ConfigMap, namespace: openshift-config, name: corporate }

cases:
  - name: the operator says so
    resources:
      - kind: ClusterOperator
        name: network
        conditions: [{ type: Degraded, status: True, reason: InvalidProxyConfig, message: "failed to validate configmap reference for proxy trustedCA 'corporate'" }]
      - kind: ClusterOperator
        name: console
        conditions: [{ type: Degraded, status: True, since: now-1h, message: "RouteHealthDegraded: x509: certificate signed by unknown authority" }]
    expect: found
    findings: [{ subject: cluster, message: "trustedCA 'corporate'" }]
    causes: [ingress-cert-untrusted]

  - name: the ConfigMap is absent
    resources: [*proxy, { <<: *bundle, name: other }]
    expect: found
    findings: [{ subject: cluster, message: is not in openshift-config, advice: create configmap corporate }]

  - name: the wrong key
    resources: [*proxy, { <<: *bundle, data: { ca.crt: x } }]
    expect: found
    findings: [{ subject: cluster, message: has no key ca-bundle.crt }]

  - name: not PEM
    resources: [*proxy, { <<: *bundle, data: { ca-bundle.crt: paste it here } }]
    expect: found
    findings: [{ subject: cluster, message: holds no PEM certificate }]

  - name: no bundle is named
    resources: [{ <<: *proxy, spec: { trustedCA: { name: "" } } }]
    empty: all
    expect: clear

  - name: ConfigMaps were not collected
    resources: [*proxy, { kind: ClusterOperator, name: network }]
    expect: unknown

  - name: the proxy is rejected for its bundle, in other words
    resources:
      - { kind: ClusterOperator, name: network, conditions: [{ type: Degraded, status: True, since: now-40m, message: 'The configuration is invalid for proxy ''cluster'' (failed to parse trustedCA bundle)' }] }
    expect: found
    findings: [{ subject: cluster, message: failed to parse trustedCA bundle }]
