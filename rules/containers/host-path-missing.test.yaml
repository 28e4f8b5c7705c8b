shared:
  - &pod { kind: Pod, namespace: shop, name: web, spec: { nodeName: worker-a }, status: { phase: Pending } }
  - &failed { object: Pod/shop/web, reason: FailedMount, message: 'MountVolume.SetUp failed for volume "data" : hostPath type check failed: /srv/data is not a directory' }

cases:
  - name: two pods miss one directory
    resources: [*pod, { <<: *pod, name: cart }]
    events: [*failed, { <<: *failed, object: Pod/shop/cart }]
    expect: found
    findings: [{ subjects: [web, cart], message: The hostPath /srv/data is not a directory on worker-a }]

  - name: the pod has started since
    resources: [{ <<: *pod, status: { phase: Running } }]
    events: [*failed]
    expect: clear

  - name: pods were not collected
    expect: unknown
