shared:
  - &metallb { kind: metallb.io/MetalLB, namespace: metallb-system, name: metallb }
  - &pool { kind: metallb.io/IPAddressPool, namespace: metallb-system, name: dmz }
  - &service { kind: Service, namespace: shop, name: web, spec: { type: LoadBalancer } }
  - &refusal { object: Service/shop/web, reason: AllocationFailed, first: now-1h, at: now-1h, message: 'Failed to allocate IP for "shop/web": ["192.0.2.9"] is not allowed in config' }

cases:
  - name: the address is in no pool
    resources: [*metallb, *pool, { <<: *service, spec: { type: LoadBalancer, loadBalancerIP: 192.0.2.9 } }]
    events: [*refusal]
    expect: found
    findings: [{ subject: web, message: not allowed in config, advice: serviceAllocation }]

  - name: the event is gone, and the pool is used up
    resources: [*metallb, *service, { <<: *pool, status: { assignedIPv4: 4, assignedIPv6: 0, availableIPv4: 0, availableIPv6: 0 } }]
    expect: found
    findings: [{ subject: web, message: no address is left in dmz }]

  - name: the pool that it names does not exist
    resources: [*metallb, *pool, { <<: *service, annotations: { metallb.universe.tf/address-pool: dzm } }]
    expect: found
    findings: [{ subject: web, message: "pool dzm, which does not exist" }]

  - name: no pool assigns by itself
    resources: [*metallb, *service, { <<: *pool, spec: { autoAssign: false } }]
    expect: found
    findings: [{ subject: web, message: "autoAssign: false" }]

  - name: it got an address after the event
    resources: [*metallb, *pool, { <<: *service, status: { loadBalancer: { ingress: [{ ip: 192.0.2.1 }] } } }]
    events: [*refusal]
    expect: clear

  - name: another load balancer serves it
    resources: [*metallb, { <<: *service, spec: { type: LoadBalancer, loadBalancerClass: example.com/f5 } }]
    empty: all
    expect: clear

  - name: a hosted cluster waits for the address
    resources:
      - *metallb
      - { <<: *service, namespace: clusters-blue, name: kube-apiserver }
      - { kind: HostedCluster, namespace: clusters, name: blue, conditions: [{ type: InfrastructureReady, status: "False", message: load balancer is not provisioned }] }
    empty: all
    expect: found
    findings: [{ subject: kube-apiserver, message: has no IPAddressPool }]
    causes: [hosted-endpoint-not-published]

  - name: pools were not collected
    resources: [*metallb, *service]
    expect: unknown

  - name: MetalLB serves only the Services of its class
    resources:
      - { <<: *metallb, spec: { loadBalancerClass: metallb } }
      - *service
      - { <<: *service, name: cart, spec: { type: LoadBalancer, loadBalancerClass: metallb } }
    empty: all
    expect: found
    findings: [{ subject: cart, message: MetalLB has no IPAddressPool }]
