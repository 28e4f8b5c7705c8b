shared:
  - &controller { kind: IngressController, namespace: openshift-ingress-operator, name: default }
  - &pending { type: LoadBalancerReady, status: False, since: now-1h, reason: LoadBalancerPending, message: The LoadBalancer service is pending }
  - &zones { type: DNSReady, status: False, since: now-1h, reason: FailedZones, message: The record failed to provision in some zones }

cases:
  - name: no subnet for the balancer
    resources: [{ <<: *controller, conditions: [*pending] }]
    events: [{ object: Service/openshift-ingress/router-default, reason: SyncLoadBalancerFailed, message: could not find any suitable subnets }]
    expect: found
    findings: [{ subject: default, severity: critical, message: "has no load balancer: could not find any suitable subnets" }]

  - name: the record is refused
    resources:
      - { <<: *controller, conditions: [*zones] }
      - kind: DNSRecord
        namespace: openshift-ingress-operator
        name: default-wildcard
        status: { zones: [{ conditions: [{ type: Published, status: "False", message: NoSuchHostedZone }] }] }
      - kind: ClusterOperator
        name: console
        conditions: [{ type: Degraded, status: True, since: now-1h, message: "RouteHealthDegraded: lookup console.apps.demo.example.com: no such host" }]
    expect: found
    findings: [{ subject: default, message: "has no DNS record: NoSuchHostedZone" }]
    causes: [apps-dns-missing]

  - name: the ClusterOperator speaks of a shard
    resources:
      - kind: ClusterOperator
        name: ingress
        conditions: [{ type: Degraded, status: True, since: now-1h, message: 'The "internal" ingress controller reports LoadBalancerReady=False (SyncLoadBalancerFailed: TooManyLoadBalancers)' }]
    expect: found
    findings: [{ subject: internal, message: "TooManyLoadBalancers)", severity: warning }]

  - name: DNS is not managed
    resources:
      - <<: *controller
        conditions: [*zones]
        status: { endpointPublishingStrategy: { type: LoadBalancerService, loadBalancer: { dnsManagementPolicy: Unmanaged } } }
    empty: all
    expect: clear

  - name: the first minutes
    resources: [{ <<: *controller, conditions: [{ <<: *pending, since: now-3m }] }]
    empty: all
    expect: clear
    tooNew: [{ subject: default }]

  - name: nothing was collected
    expect: unknown

  - name: an earlier error of the balancer does not explain the record
    resources: [{ <<: *controller, conditions: [*zones] }]
    events: [{ object: Service/openshift-ingress/router-default, reason: SyncLoadBalancerFailed, at: now-40m, message: not yet }]
    expect: found
    findings: [{ subject: default, message: "has no DNS record: The record failed" }]

  - name: the cloud refuses the balancer in the first hour of an install
    phase: installing
    resources: [{ <<: *controller, conditions: [{ <<: *pending, since: now-15m }] }]
    events: [{ object: Service/openshift-ingress/router-default, reason: SyncLoadBalancerFailed, message: "AccessDenied: not authorized to create a balancer" }]
    expect: found
    findings: [{ subject: default, message: AccessDenied }]

  - name: an install still waits for its balancer
    phase: installing
    resources: [{ <<: *controller, conditions: [{ <<: *pending, since: now-15m }] }]
    empty: all
    expect: clear
    tooNew: [{ subject: default }]
