shared:
  - &pod { kind: Pod, namespace: shop, name: web, labels: { app: web }, conditions: [{ type: Ready, status: True }], spec: { containers: [{ name: app, ports: [{ name: http, containerPort: 8080 }] }] } }
  - &service { kind: Service, namespace: shop, name: web, spec: { selector: { app: web }, ports: [{ name: main, port: 80, targetPort: 8080 }] } }
  - &route { kind: Route, namespace: shop, name: store, spec: { to: { name: web } } }
  - &client { kind: Pod, namespace: shop, name: cart, labels: { app: cart }, status: { containerStatuses: [{ name: app, restartCount: 9, lastState: { terminated: { exitCode: 1 } } }] } }
  - &policy { kind: NetworkPolicy, namespace: shop, name: lockdown, spec: { podSelector: {}, policyTypes: [Ingress] } }
  - &admin { kind: policy.networking.k8s.io/AdminNetworkPolicy, name: platform }
  - &timeout { "shop/cart/app:previous": ["error: Get http://web:80/items: i/o timeout"] }
  - &lookup { "shop/cart/app:previous": ["error: lookup db on 172.30.0.10:53: read udp 10.128.2.9:41000->172.30.0.10:53: i/o timeout"] }

cases:
  - name: the policy allows the Service's port in place of the pod's
    resources: [*pod, *service, *client, { <<: *policy, spec: { podSelector: {}, ingress: [{ ports: [{ port: 80 }] }] } }]
    logs: *timeout
    expect: found
    findings: [{ subjects: [lockdown, cart], message: "No ingress rule of NetworkPolicy lockdown in shop lets shop/cart reach port 8080" }]

  - name: the client may send nothing
    resources: [*pod, *service, *client, { <<: *policy, spec: { podSelector: { matchLabels: { app: cart } }, policyTypes: [Egress] } }]
    logs: *timeout
    expect: found
    findings: [{ subject: lockdown, message: No egress rule }]

  - name: port 53 is allowed, and OpenShift's DNS listens on 5353
    resources: [*client, { <<: *policy, spec: { podSelector: {}, egress: [{ ports: [{ port: 53 }] }] } }]
    logs: *lookup
    expect: found
    findings: [{ subject: lockdown, message: reach DNS on port 5353, advice: both UDP and TCP }]

  - name: only the namespace's own pods may call, and a Route leads there
    resources: [*pod, *service, *route, { <<: *policy, spec: { podSelector: {}, ingress: [{ from: [{ podSelector: {} }] }] } }]
    expect: found
    findings: [{ subjects: [lockdown, store], message: admits the routers }]

  - name: a second policy allows the client and the routers
    resources:
      - *pod
      - *service
      - *client
      - *route
      - *policy
      - <<: *policy
        name: allow
        spec:
          podSelector: {}
          ingress:
            - { from: [{ podSelector: { matchLabels: { app: cart } } }], ports: [{ port: http }] }
            - { from: [{ namespaceSelector: { matchLabels: { policy-group.network.openshift.io/ingress: "" } } }] }
    logs: *timeout
    expect: clear

  - name: a policy drops traffic, so a refusal is not its doing
    resources: [*pod, *service, *client, *policy]
    logs: { "shop/cart/app:previous": ["error: dial tcp web:80: connection refused"] }
    expect: clear

  - name: DNS is allowed
    resources: [*client, { <<: *policy, spec: { podSelector: {}, egress: [{ to: [{ namespaceSelector: {} }], ports: [{ port: 5353 }] }] } }]
    logs: *lookup
    expect: clear

  - name: the port lies in an allowed range
    resources: [*pod, *service, *client, { <<: *policy, spec: { podSelector: {}, ingress: [{ ports: [{ port: 8000, endPort: 8999 }] }] } }]
    logs: *timeout
    expect: clear

  - name: a block of addresses may hold the client and the routers
    resources: [*pod, *service, *client, *route, { <<: *policy, spec: { podSelector: {}, ingress: [{ from: [{ ipBlock: { cidr: 10.128.0.0/14 } }] }] } }]
    logs: *timeout
    expect: clear

  - name: an expression may select the routers' namespace
    resources:
      - [*pod, *service, *route]
      - <<: *policy
        spec: { podSelector: {}, ingress: [{ from: [{ namespaceSelector: { matchExpressions: [{ key: team, operator: DoesNotExist }] } }] }] }
    expect: clear

  - name: no policy applies to a client on the host network
    resources: [{ <<: *client, spec: { hostNetwork: true } }, { <<: *policy, spec: { podSelector: {}, policyTypes: [Egress] } }]
    logs: *lookup
    expect: clear

  - name: an AdminNetworkPolicy allows the client and the routers
    resources:
      - [*pod, *service, *client, *route, *policy]
      - <<: *admin
        spec:
          subject: { namespaces: {} }
          ingress:
            - action: Allow
              from: [{ pods: { namespaceSelector: { matchLabels: { team: shop } }, podSelector: { matchLabels: { app: cart } } } }]
              ports: [{ portRange: { start: 8000, end: 8999 } }]
            - action: Allow
              from: [{ namespaces: { matchLabels: { policy-group.network.openshift.io/ingress: "" } } }]
              ports: [{ namedPort: tls }]
    logs: *timeout
    expect: clear

  - name: an AdminNetworkPolicy allows DNS and the API server
    resources:
      - [*client, { <<: *policy, spec: { podSelector: {}, policyTypes: [Egress] } }]
      - <<: *admin
        spec:
          subject: { namespaces: {} }
          egress:
            - { action: Allow, to: [{ networks: [10.128.0.0/14] }], ports: [{ portNumber: { port: 5353 } }] }
            - { action: Allow, to: [{ nodes: {} }], ports: [{ portNumber: { port: 6443 } }] }
    logs: *lookup
    expect: clear

  - name: AdminNetworkPolicies pass the traffic on, or allow only other traffic
    resources:
      - [*pod, *service, *client, *policy]
      - <<: *admin
        spec:
          subject: { namespaces: {} }
          ingress:
            - { action: Allow, from: [{ namespaces: {} }], ports: [{ portNumber: { port: 9090 } }] }
            - { action: Pass, from: [{ namespaces: {} }] }
      - <<: *admin
        name: databases
        spec:
          subject: { pods: { namespaceSelector: {}, podSelector: { matchLabels: { app: db } } } }
          ingress: [{ action: Allow, from: [{ namespaces: {} }] }]
    logs: *timeout
    expect: found
    findings: [{ subjects: [lockdown, cart], message: lets shop/cart reach port 8080 }]

  - name: an AdminNetworkPolicy admits monitoring, but not the routers
    resources:
      - [*pod, *service, *route, *policy]
      - <<: *admin
        spec:
          subject: { namespaces: {} }
          ingress: [{ action: Allow, from: [{ namespaces: { matchLabels: { kubernetes.io/metadata.name: openshift-monitoring } } }] }]
    expect: found
    findings: [{ subjects: [lockdown, store], message: admits the routers }]

  - name: policies were not collected
    expect: unknown
