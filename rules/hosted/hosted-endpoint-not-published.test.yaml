shared:
  - &hc { kind: HostedCluster, namespace: clusters, name: blue }
  - &waiting { type: InfrastructureReady, status: "False", reason: WaitingOnInfrastructureReady, since: now-2h, message: kube-apiserver load balancer is not provisioned; 2h since creation. }

cases:
  - name: bare metal without MetalLB
    platform: BareMetal
    resources: [{ <<: *hc, conditions: [*waiting] }]
    expect: found
    findings: [{ subject: blue, message: [platform BareMetal, kube-apiserver load balancer], advice: MetalLB }]

  - name: a cloud refuses the balancer
    platform: AWS
    resources: [{ <<: *hc, conditions: [{ <<: *waiting, message: "router load balancer is not provisioned: TooManyLoadBalancers" }] }]
    expect: found
    findings: [{ subject: blue, message: TooManyLoadBalancers, advice: clusters-blue }]

  - name: a route has no host
    resources: [{ <<: *hc, conditions: [{ <<: *waiting, message: Cluster infrastructure is still provisioning }] }]
    expect: found
    findings: [{ subject: blue, message: not published, advice: Route }]

  - name: a cloud takes a few minutes
    resources: [{ <<: *hc, conditions: [{ <<: *waiting, since: now-3m }] }]
    expect: clear
    tooNew: [{ subject: blue }]

  - name: hosted clusters were not collected
    expect: unknown
