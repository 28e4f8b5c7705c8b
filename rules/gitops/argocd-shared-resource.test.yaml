shared:
  - &app
    kind: argoproj.io/Application
    namespace: openshift-gitops
    name: shop
    status: { sync: { status: OutOfSync } }
    conditions: [{ type: SharedResourceWarning, message: Namespace/retail is part of applications openshift-gitops/shop and cart }]

cases:
  - name: it takes the object back again and again
    resources: [{ <<: *app, spec: { syncPolicy: { automated: { selfHeal: true } } } }]
    expect: found
    findings: [{ subject: shop, severity: warning, message: Namespace/retail, advice: Prune=false }]

  - name: it is synced by hand
    resources: [*app]
    expect: found
    findings: [{ subject: shop, severity: info, message: Namespace/retail is part of applications }]

  - name: another warning
    resources: [{ <<: *app, conditions: [{ type: OrphanedResourceWarning, message: Application has 2 orphaned resources }] }]
    expect: clear

  - name: applications were not collected
    expect: unknown
