shared:
  - &container { name: app, image: "registry.example.com/shop/cart:2" }
  - &unmirrored "(Mirrors also failed: [mirror.example.com/shop/cart:2: reading manifest 2: manifest unknown]): pinging container registry registry.example.com: dial tcp: i/o timeout"
  - &absent "reading manifest 2 in registry.example.com/shop/cart: manifest unknown"
  - &cut_off "pinging container registry registry.example.com: dial tcp: i/o timeout"
  - &mirror_down "(Mirrors also failed: [mirror.example.com/shop/cart:2: dial tcp 192.0.2.9:443: connection refused]): manifest unknown"
  - &by_digest { kind: ImageDigestMirrorSet, name: shop, spec: { imageDigestMirrors: [{ source: registry.example.com/shop }] } }
  - &stuck
    { kind: Pod, namespace: shop, name: cart, created: now-1h, status: { phase: Pending, containerStatuses: [{ <<: *container, state: { waiting: { reason: ErrImagePull, message: *cut_off } } }] } }

cases:
  - name: the mirror lacks it, and the public registry is out of reach as planned
    resources:
      - { kind: Pod, namespace: shop, name: cart, created: now-1h, status: { phase: Pending, containerStatuses: [{ <<: *container, state: { waiting: { reason: ErrImagePull, message: *unmirrored } } }] } }
      - { kind: Pod, namespace: shop, name: till, created: now-1h, status: { phase: Pending, containerStatuses: [{ <<: *container, state: { waiting: { reason: ErrImagePull, message: *unmirrored } } }] } }
    expect: found
    findings: [{ subjects: [cart, till], message: "Mirror mirror.example.com lacks registry.example.com/shop/cart:2", advice: oc mirror }]
    causes: [pod-not-starting]

  - name: a wrong tag, with no mirror
    resources:
      - { kind: Pod, namespace: shop, name: cart, created: now-1h, status: { phase: Pending, containerStatuses: [{ <<: *container, state: { waiting: { reason: ErrImagePull, message: *absent } } }] } }
    expect: found
    findings: [{ subject: cart, message: the registry does not have }]

  - name: a pull by tag where only digests are mirrored
    resources: [*stuck, *by_digest]
    expect: found
    findings: [{ subject: cart, message: named by tag }]

  - name: the same with the older kind of mirror set
    resources:
      - *stuck
      - { kind: ImageContentSourcePolicy, name: shop, spec: { repositoryDigestMirrors: [{ source: registry.example.com }] } }
    expect: found
    findings: [{ subject: cart, message: "shop/cart cannot pull registry.example.com/shop/cart:2" }]

  - name: tags are mirrored too
    empty: all
    resources:
      - *stuck
      - *by_digest
      - { kind: ImageTagMirrorSet, name: shop, spec: { imageTagMirrors: [{ source: registry.example.com/shop }] } }
    expect: clear

  - name: the mirror is down
    empty: all
    resources:
      - { kind: Pod, namespace: shop, name: cart, created: now-1h, status: { phase: Pending, containerStatuses: [{ <<: *container, state: { waiting: { reason: ErrImagePull, message: *mirror_down } } }] } }
    expect: clear

  - name: registries that have their own words for it
    events:
      - { object: Pod/shop/cart, reason: Failed, count: 4, message: 'Failed to pull image "a.example.com/cart:2": unknown: Tag 2 was deleted or has expired' }
      - { object: Pod/shop/till, reason: Failed, count: 4, message: 'Failed to pull image "b.example.com/till:2": reading manifest 2 in b.example.com/till: unknown: artifact till:2 not found' }
    expect: found
    findings: [{ subject: cart, message: was deleted or has expired }, { subject: till, message: "artifact till:2 not found" }]

  - name: nothing was collected
    expect: unknown

  - name: the image exists, but not for this architecture
    resources:
      - <<: *stuck
        status: { phase: Pending, containerStatuses: [{ <<: *container, state: { waiting: { reason: ErrImagePull, message: 'choosing an image from manifest list docker://registry.example.com/shop/cart:2: no image found in image index for architecture "arm64", variant "v8", OS "linux"' } } }] }
    expect: found
    findings: [{ subject: cart, message: not built for the node's architecture, advice: kubernetes.io/arch }]
