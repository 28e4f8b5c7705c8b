shared:
  - &pod { kind: Pod, namespace: shop, name: web-1, created: now-5m, metadata: { ownerReferences: [{ kind: ReplicaSet, name: web-5d8f }] }, spec: { nodeName: worker-a }, status: { phase: Failed, reason: SysctlForbidden, message: 'Pod was rejected: forbidden sysctl: "net.core.somaxconn" not allowlisted' } }

cases:
  - name: a sysctl that the node does not allow
    resources: [*pod, { <<: *pod, name: web-2 }, { <<: *pod, name: web-3 }]
    expect: found
    findings: [{ subjects: [web-1, web-2, web-3], message: [worker-a has rejected 3 pods of shop/web, somaxconn], advice: allowedUnsafeSysctls }]

  - name: the others are from last week
    resources: [*pod, { <<: *pod, name: web-2, created: now-7d }, { <<: *pod, name: web-3, created: now-7d }]
    expect: clear

  - name: pods were not collected
    expect: unknown

  - name: the pod is for another operating system, which the scheduler does not check
    resources:
      - &windows { <<: *pod, status: { phase: Failed, reason: PodOSNotSupported, message: "Pod was rejected: Failed to admit pod as the OS field doesn't match node OS" } }
      - { <<: *windows, name: web-2 }
      - { <<: *windows, name: web-3 }
    expect: found
    findings: [{ subjects: [web-1, web-2, web-3], message: PodOSNotSupported, advice: kubernetes.io/os }]
