shared:
  - &client { kind: Pod, namespace: shop, name: cart, status: { containerStatuses: [{ name: app, restartCount: 9, lastState: { terminated: { exitCode: 1 } } }] } }
  - &own { kind: Service, namespace: shop, name: postgresql }
  - &unknown { "shop/cart/app:previous": ["error: dial tcp: lookup postgres on 172.30.0.10:53: no such host"] }

cases:
  - name: a short name that the namespace does not have
    resources: [*client, *own]
    logs: *unknown
    expect: found
    findings: [{ subject: cart, message: [Service shop/postgres does not exist, The namespace has postgresql] }]

  - name: the Service is in another namespace
    resources: [*client, *own, { kind: Service, namespace: data, name: postgres }]
    logs: { "shop/cart/app:previous": ["** server can't find postgres.shop.svc.cluster.local: NXDOMAIN"] }
    expect: found
    findings: [{ subject: cart, message: There is one of that name in data }]

  - name: the Service exists, so DNS is to blame
    resources: [*client, { <<: *own, name: postgres }]
    logs: *unknown
    expect: clear

  - name: a host outside the cluster
    resources: [*client, *own]
    logs: { "shop/cart/app:previous": ["error: lookup db.example.com: no such host"] }
    expect: clear

  - name: Services were not collected
    resources: [*client]
    logs: *unknown
    expect: unknown

  - name: Python quotes the name
    resources: [*client, *own]
    logs: { "shop/cart/app:previous": ["NameResolutionError: Failed to resolve 'stock' ([Errno -2] Name or service not known)"] }
    expect: found
    findings: [{ subject: cart, message: Service shop/stock does not exist }]

  - name: Netty has other words before the name of a Service that exists
    resources: [*client, *own]
    logs: { "shop/cart/app:previous": ["java.net.UnknownHostException: failed to resolve 'postgresql' after 2 queries"] }
    expect: clear

  - name: Rust does not say which name
    resources: [*client, *own]
    logs: { "shop/cart/app:previous": ["Error: failed to lookup address information: Name or service not known"] }
    expect: clear
