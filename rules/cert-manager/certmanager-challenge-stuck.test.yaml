shared:
  - &challenge { kind: acme.cert-manager.io/Challenge, namespace: shop, name: web-1-2-3, created: now-2h, spec: { type: DNS-01, dnsName: shop.example.com } }
  - &waiting { state: pending, presented: true, reason: 'Waiting for DNS-01 challenge propagation: DNS record for "shop.example.com" not yet propagated' }

cases:
  - name: the record is not seen
    resources: [{ <<: *challenge, status: *waiting }]
    expect: found
    findings: [{ subject: web-1-2-3, message: not yet propagated, advice: --dns01-recursive-nameservers }]

  - name: the router does not serve the solver
    resources:
      - <<: *challenge
        spec: { type: HTTP-01, dnsName: shop.example.com }
        status: { <<: *waiting, reason: "Waiting for HTTP-01 challenge propagation: wrong status code '503', expected '200'" }
    expect: found
    findings: [{ subject: web-1-2-3, message: "'503'", advice: ingress class }]

  - name: the record cannot be created
    resources: [{ <<: *challenge, status: { state: pending, presented: false, reason: "failed to change Route 53 record set: AccessDenied" } }]
    expect: found
    findings: [{ subject: web-1-2-3, message: AccessDenied, advice: could not publish }]

  - name: the server refused it, and cert-manager has cleaned up
    resources: [{ <<: *challenge, created: now-3m, status: { state: invalid, presented: false, reason: "Error accepting authorization: 403 urn:ietf:params:acme:error:caa" } }]
    expect: found
    findings: [{ subject: web-1-2-3, message: "error:caa", advice: CAA record }]

  - name: the record is new
    resources: [{ <<: *challenge, created: now-4m, status: *waiting }]
    expect: clear
    tooNew: [{ subject: web-1-2-3 }]

  - name: challenges were not collected
    expect: unknown

  - name: a request to the server failed, which says nothing about the domain
    resources: [{ <<: *challenge, status: { state: errored, presented: false, reason: "unexpected non-ACME API error: EOF" } }]
    expect: found
    findings: [{ subject: web-1-2-3, message: non-ACME API error, advice: request to the ACME server failed }]
