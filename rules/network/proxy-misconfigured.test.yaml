shared:
  - &proxy { kind: Proxy, name: cluster, spec: { httpProxy: "http://proxy.example.com:3128", httpsProxy: "http://proxy.example.com:3128" } }
  - &bad { type: Degraded, status: True, since: now-40m }
  - &refused "proxyconnect tcp: dial tcp 192.0.2.8:3128: connect: connection refused"
  - &insights { kind: ClusterOperator, name: insights, conditions: [{ <<: *bad, message: *refused }] }
  - &authentication { kind: ClusterOperator, name: authentication }
  - &lines [{ at: now-10m, repeat: 4, every: 2m, text: *refused }]

cases:
  - name: the proxy refuses connections
    resources:
      - *proxy
      - *insights
      - <<: *authentication
        conditions:
          - <<: *bad
            message: >-
              OAuthServerRouteEndpointAccessibleControllerDegraded: Get "https://oauth-openshift.apps.demo.example.com/healthz":
              proxyconnect tcp: dial tcp 192.0.2.8:3128: i/o timeout
      - kind: Pod
        namespace: openshift-console
        name: console-1
        conditions: [{ type: Ready, status: False, since: now-35m }]
        status:
          phase: Running
          containerStatuses: [{ name: console, restartCount: 9, state: { waiting: { reason: CrashLoopBackOff } } }]
    expect: found
    findings: [{ subject: cluster, severity: critical, message: authentication and insights fail at the proxy }]
    causes: [oauth-route-unreachable, pod-crashloop, clusteroperator-unhealthy]

  - name: only calls home fail
    resources:
      - { kind: Proxy, name: cluster, status: { httpProxy: "http://proxy.example.com", httpsProxy: "http://proxy.example.com" } }
      - *insights
      - kind: ClusterVersion
        name: version
        status: { history: [{ version: 4.16.3, state: Completed, startedTime: now-31d, completionTime: now-30d }] }
        conditions: [{ type: RetrievedUpdates, status: False, message: *refused }]
    expect: found
    findings: [{ subject: cluster, message: connection refused, severity: warning }]

  - name: the logs of two components
    logs:
      openshift-cluster-version/cluster-version-operator-1/cluster-version-operator: *lines
      openshift-insights/insights-operator-1/insights-operator: *lines
    expect: found
    findings: [{ subject: cluster, message: insights }]

  - name: two pods cannot pull their images
    events:
      - &pull { object: Pod/shop/cart-1, reason: Failed, first: now-30m, at: now-1m, message: *refused }
      - { <<: *pull, object: Pod/shop/till-1 }
    expect: found
    findings: [{ subject: cluster, message: cart-1 and till-1 }]

  - name: noProxy omits the apps domain
    resources:
      - *proxy
      - <<: *authentication
        conditions: [{ <<: *bad, message: 'ProxyConfigControllerDegraded: failed to reach endpoint("https://oauth-openshift.apps.demo.example.com/healthz") missing in NO_PROXY(".svc")' }]
    expect: found
    findings: [{ subject: cluster, message: 'reach endpoint("https://oauth-openshift.apps.demo.example.com/healthz") missing in NO_PROXY(".svc")' }]

  - name: the proxy turns down an internal name
    resources:
      - *proxy
      - { kind: ClusterOperator, name: console, conditions: [{ <<: *bad, message: 'RouteHealthDegraded: Get "https://console-openshift-console.apps.demo.example.com": Forbidden' }] }
    expect: found
    findings: [{ subject: cluster, message: 'proxy: RouteHealthDegraded: Get "https://console-openshift-console.apps.demo.example.com": Forbidden' }]
    causes: [console-unavailable]

  - name: the settings are rejected
    resources: [{ kind: ClusterOperator, name: network, conditions: [{ <<: *bad, reason: InvalidProxyConfig, message: invalid httpProxy URI }] }]
    expect: found
    findings: [{ subject: cluster, message: invalid httpProxy URI }]

  - name: ingress itself is down
    resources:
      - *proxy
      - <<: *authentication
        conditions: [{ <<: *bad, message: 'ProxyConfigControllerDegraded: endpoint("https://oauth-openshift.apps.demo.example.com/healthz") found in NO_PROXY(".example.com") is unreachable with proxy(Get "https://oauth-openshift.apps.demo.example.com/healthz": Service Unavailable) and without proxy(EOF)' }]
    expect: clear

  - name: only the CA bundle is wrong
    resources:
      - { kind: Proxy, name: cluster, spec: { trustedCA: { name: corporate } } }
      - kind: ClusterOperator
        name: network
        conditions: [{ <<: *bad, reason: InvalidProxyConfig, message: failed to validate configmap reference for proxy trustedCA }]
    expect: clear

  - name: Insights alone, also in its log
    resources: [*proxy, *insights]
    logs: { openshift-insights/insights-operator-1/insights-operator: *lines }
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: the proxy wants a password, and the Proxy was not collected
    resources:
      - { kind: ClusterOperator, name: image-registry, conditions: [{ type: Degraded, status: True, since: now-40m, message: 'Get "https://storage.example.com/registry": Proxy Authentication Required' }] }
    expect: found
    findings: [{ subject: cluster, message: Proxy Authentication Required }]
