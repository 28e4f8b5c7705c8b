shared:
  - &discovery { type: NamespaceDeletionDiscoveryFailure, status: True, since: now-2h, message: "Discovery failed for some groups, 1 failing: widgets.example.com/v1" }
  - &namespace { kind: Namespace, name: shop, deleted: now-2h, status: { phase: Terminating }, conditions: [*discovery] }

cases:
  - name: two wait for the same API
    resources: [*namespace, { <<: *namespace, name: till }]
    expect: found
    findings: [{ subjects: [shop, till], message: have been Terminating for 2h. Discovery failed, advice: Repair or remove the API }]

  - name: a finalizer remains
    resources:
      - kind: Namespace
        name: shop
        status: { phase: Terminating }
        conditions:
          - { <<: *discovery, status: False }
          - { type: NamespaceFinalizersRemaining, status: True, since: now-1h, message: "example.com/cleanup in 1 resource instances" }
    expect: found
    findings: [{ subject: shop, message: "for 1h. example.com/cleanup" }]

  - name: minutes old
    resources: [{ <<: *namespace, deleted: now-4m }]
    expect: clear

  - name: namespaces were not collected
    expect: unknown

  - name: a pod does not go, and no API is at fault
    resources:
      - <<: *namespace
        conditions:
          - { type: NamespaceDeletionContentFailure, status: True, message: "Failed to delete all resource types, 1 remaining: unexpected items still remain in namespace: shop for gvr: /v1, Resource=pods" }
          - { type: NamespaceContentRemaining, status: True, message: "Some resources are remaining: pods. has 1 resource instances" }
    expect: found
    findings: [{ subject: shop, message: pods. has 1 resource instances, advice: the kubelet of its node }]
