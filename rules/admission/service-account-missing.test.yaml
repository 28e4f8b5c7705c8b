shared:
  - &refused { object: ReplicaSet/shop/web-5d8f, reason: FailedCreate, first: now-40m, at: now-2m, count: 20 }
  - &missing { <<: *refused, message: 'error looking up service account shop/frontend: serviceaccount "frontend" not found' }

cases:
  - name: a mistyped name
    resources: [{ kind: ServiceAccount, namespace: shop, name: front-end }]
    events: [*missing]
    expect: found
    findings: [{ subject: web, message: [Service account frontend does not exist in shop, The namespace has front-end] }]

  - name: it has been made since
    resources: [{ kind: ServiceAccount, namespace: shop, name: frontend }]
    events: [*missing]
    expect: clear

  - name: events were not collected
    expect: unknown
