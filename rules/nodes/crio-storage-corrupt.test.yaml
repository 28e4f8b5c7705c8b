shared:
  - &pod
    kind: Pod
    namespace: openshift-dns
    name: dns-default-k2x7p
    spec: { nodeName: worker-a }
    status:
      phase: Pending
      containerStatuses: [{ name: main, state: { waiting: { reason: CreateContainerError, message: layer not known } } }]

cases:
  - name: unrelated pods on one node
    resources: [*pod, { <<: *pod, namespace: openshift-multus, name: multus-b8d4w, status: { phase: Pending } }]
    events:
      - { object: Pod/openshift-multus/multus-b8d4w, reason: FailedCreatePodSandBox, message: "error creating pod sandbox: layer not known" }
    expect: found
    findings: [{ subjects: [worker-a, dns-default-k2x7p, multus-b8d4w], message: layer not known, advice: oc adm drain worker-a }]
    causes: [pod-not-starting]

  - name: only the journal tells
    journals:
      kubelet:
        - { node: master-0, at: now-12m, text: '"CreatePodSandbox for pod failed" err="layer not known" pod="openshift-dns/dns-default-k2x7p"' }
        - { node: master-0, at: now-1m, text: '"CreatePodSandbox for pod failed" err="layer not known" pod="openshift-etcd/etcd-master-0"' }
    expect: found
    findings: [{ subject: master-0, message: layer not known }]

  - name: one image fails on every node
    resources: [*pod, { <<: *pod, name: dns-default-m9q2z, spec: { nodeName: worker-b } }, { <<: *pod, name: dns-default-t5v6c }]
    empty: all
    expect: clear

  - name: the kubelet keeps retrying for pods that were not gathered
    resources:
      - kind: ClusterOperator
        name: machine-config
        conditions: [{ type: Degraded, status: True, since: now-1h, message: daemonset machine-config-daemon is not ready }]
    events:
      - &retry { object: Pod/shop/cart-0, reason: FailedCreatePodSandBox, host: worker-c, count: 9, message: layer not known }
      - { <<: *retry, object: Pod/shop/web-0 }
    empty: [Pod]
    expect: found
    findings: [{ subjects: [worker-c, cart-0, web-0], message: 2 pods cannot be created on worker-c }]
    causes: [clusteroperator-unhealthy]

  - name: those pods have started since
    resources:
      - &started { kind: Pod, namespace: shop, name: cart-0, conditions: [{ type: Ready, status: True, since: now-30s }] }
      - { <<: *started, name: web-0 }
    events: [*retry, { <<: *retry, object: Pod/shop/web-0 }]
    empty: all
    expect: clear

  - name: pods were not collected
    expect: unknown

  - name: the wordings since 4.12
    journals:
      kubelet:
        - { node: master-0, at: now-9m, text: 'pod="a/dns-default-k2x7p" creating read-write layer with ID "1f": no such file or directory' }
        - { node: master-0, at: now-2m, text: 'pod="b/multus-b8d4w" recreating the missing symlinks: reading name of symlink for 2e' }
    expect: found
    findings: [{ subject: master-0, message: recreating the missing symlinks }]
