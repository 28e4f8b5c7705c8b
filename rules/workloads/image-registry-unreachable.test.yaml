shared:
  - &container { name: app, image: "registry.example.com/shop/cart:2" }
  - &timeout 'pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp 192.0.2.9:443: i/o timeout'
  - &token 'unable to retrieve auth token: dial tcp: lookup sso.example.com: no such host'
  - &untrusted "error pinging docker registry registry.example.com: x509: certificate signed by unknown authority"
  - &limited "toomanyrequests: You have reached your pull rate limit."
  - &rejected "Source image rejected: Running image is rejected by policy."
  - &unmirrored "(Mirrors also failed: [mirror.example.com/shop/cart:2: manifest unknown]): pinging container registry registry.example.com: i/o timeout"

cases:
  - name: no path to the registry or its token service
    resources:
      - { kind: Pod, namespace: shop, name: cart, created: now-1h, status: { phase: Pending, containerStatuses: [{ <<: *container, state: { waiting: { reason: ErrImagePull, message: *timeout } } }] } }
      - { kind: Pod, namespace: shop, name: till, created: now-1h, status: { phase: Pending, containerStatuses: [{ <<: *container, state: { waiting: { reason: ErrImagePull, message: *token } } }] } }
    expect: found
    findings: [{ subjects: [cart, till], message: registry.example.com cannot be reached, advice: "curl -v https://registry.example.com/v2/" }]
    causes: [pod-not-starting]

  - name: three other reasons
    resources:
      - { kind: Pod, namespace: shop, name: cart, created: now-1h, status: { phase: Pending, containerStatuses: [{ <<: *container, state: { waiting: { reason: ErrImagePull, message: *untrusted } } }] } }
      - { kind: Pod, namespace: shop, name: till, created: now-1h, status: { phase: Pending, containerStatuses: [{ <<: *container, state: { waiting: { reason: ErrImagePull, message: *limited } } }] } }
      - { kind: Pod, namespace: shop, name: stock, created: now-1h, status: { phase: Pending, containerStatuses: [{ <<: *container, state: { waiting: { reason: ErrImagePull, message: *rejected } } }] } }
    expect: found
    findings:
      - { subject: cart, message: nodes do not trust, advice: additionalTrustedCA }
      - { subject: till, message: limits the rate }
      - { subject: stock, message: ruled out by the image policy, advice: registrySources }

  - name: the first attempts
    empty: all
    resources:
      - { kind: Pod, namespace: shop, name: cart, created: now-3m, status: { phase: Pending, containerStatuses: [{ <<: *container, state: { waiting: { reason: ErrImagePull, message: *timeout } } }] } }
    expect: clear

  - name: the public registry of a disconnected cluster
    empty: all
    resources:
      - { kind: Pod, namespace: shop, name: cart, created: now-1h, status: { phase: Pending, containerStatuses: [{ <<: *container, state: { waiting: { reason: ErrImagePull, message: *unmirrored } } }] } }
    expect: clear

  - name: the token service fails, and a proxy turns away the blob store
    events:
      - { object: Pod/shop/cart, reason: Failed, count: 4, message: 'Failed to pull image "a.example.com/cart:2": Requesting bearer token: invalid status code from registry 504 (Gateway Timeout)' }
      - { object: Pod/shop/till, reason: Failed, count: 4, message: 'Failed to pull image "b.example.com/till:2": parsing image configuration: Get "https://cdn.example.com/4f": Forbidden' }
    expect: found
    findings: [{ subject: cart, message: a.example.com cannot be reached }, { subject: till, message: b.example.com cannot be reached }]

  - name: nothing was collected
    expect: unknown
