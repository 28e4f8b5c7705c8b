shared:
  - &unknown-ca
    type: Degraded
    status: True
    since: now-40m
    message: >-
      RouterCertsDegraded: certificate could not validate route hostname oauth-openshift.apps.demo.example.com:
      x509: certificate signed by unknown authority
  - &authentication { kind: ClusterOperator, name: authentication }
  - &custom { kind: IngressController, namespace: openshift-ingress-operator, name: default, spec: { defaultCertificate: { name: wildcard } } }
  - &not-found { <<: *authentication, conditions: [{ <<: *unknown-ca, message: 'RouterCertsDegraded: secret "v4-0-config-system-router-certs" not found' }] }

cases:
  - name: a private CA
    resources: [*custom, { <<: *authentication, conditions: [*unknown-ca] }]
    expect: found
    findings: [{ subject: default, message: unknown authority, advice: Secret wildcard }]

  - name: the wrong name
    resources:
      - kind: ClusterOperator
        name: console
        conditions: [{ <<: *unknown-ca, message: "RouteHealthDegraded: x509: certificate is valid for www.example.com, not console.apps.demo.example.com" }]
    expect: found
    findings: [{ subject: default, message: valid for www.example.com }]
    causes: [console-unavailable]

  - name: routers cannot mount the Secret
    events:
      - object: Pod/openshift-ingress/router-default-6b7f9c-aaaaa
        reason: FailedMount
        first: now-30m
        at: now-1m
        message: 'MountVolume.SetUp failed for volume "default-certificate" : secret "wildcard" not found'
    expect: found
    findings: [{ subjects: [default, router-default-6b7f9c-aaaaa], message: Secret wildcard is not in openshift-ingress }]

  - name: the custom certificate was never published
    resources: [*custom, *not-found]
    expect: found
    findings: [{ subject: default, message: wildcard was not published }]

  - name: the built-in certificate is late
    resources: [*not-found]
    expect: clear

  - name: a new certificate is rolling out
    resources: [*custom, { <<: *authentication, conditions: [{ <<: *unknown-ca, since: now-4m }] }]
    expect: clear

  - name: the API server answers instead
    resources: [{ <<: *authentication, conditions: [{ <<: *unknown-ca, message: "RouteHealthDegraded: x509: certificate is valid for api-int.demo.example.com, not oauth" }] }]
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: the event is new, but its router has waited long
    resources:
      - *custom
      - { kind: Pod, namespace: openshift-ingress, name: router-default-6b7f9c-aaaaa, created: now-1h, status: { phase: Pending } }
    events:
      - { object: Pod/openshift-ingress/router-default-6b7f9c-aaaaa, reason: FailedMount, at: now-1m, message: secret "wildcard" not found }
    expect: found
    findings: [{ subjects: [default, router-default-6b7f9c-aaaaa], message: Secret wildcard is not in openshift-ingress }]

  - name: the routers were given the API's certificate
    resources:
      - { kind: ClusterOperator, name: authentication, conditions: [{ type: Degraded, status: True, since: now-40m, message: 'RouterCertsDegraded: certificate could not validate route hostname oauth-openshift.apps.demo.example.com: x509: certificate is valid for api.demo.example.com, not oauth-openshift.apps.demo.example.com' }] }
    expect: found
    findings: [{ subject: default, message: could not validate route hostname }]

  - name: the certificate is not meant for a server
    resources:
      - { kind: ClusterOperator, name: console, conditions: [{ type: Degraded, status: True, since: now-40m, message: 'RouteHealthDegraded: x509: certificate specifies an incompatible key usage' }] }
    expect: found
    findings: [{ subject: default, message: incompatible key usage }]
