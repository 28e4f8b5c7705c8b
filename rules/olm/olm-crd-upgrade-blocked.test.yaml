shared:
  - &plan
    kind: InstallPlan
    namespace: shop
    name: install-a
    spec: { generation: 1 }
    status: { phase: Failed }
    conditions: [{ type: Installed, status: False, message: 'risk of data loss updating "queues.example.com": new CRD removes version v1' }]

cases:
  - name: a stored version is dropped
    resources: [*plan, { kind: ClusterServiceVersion, namespace: shop, name: queue.v2, status: { phase: Pending } }]
    expect: found
    findings: [{ subject: install-a, message: new CRD removes version v1, advice: storedVersions }]
    causes: [olm-csv-failed]

  - name: the new schema rejects a resource
    resources: [{ <<: *plan, conditions: [], status: { phase: Failed, message: error validating existing CRs against new CRD's schema } }]
    expect: found
    findings: [{ subject: install-a, message: "error validating existing CRs against new CRD's schema", advice: new schema rejects }]

  - name: a later plan replaced it
    resources: [*plan, { <<: *plan, name: install-b, spec: { generation: 2 }, status: { phase: Complete }, conditions: [] }]
    expect: clear

  - name: the Subscription has moved on
    resources: [*plan, { kind: Subscription, namespace: shop, name: queue, status: { installPlanRef: { name: install-b } } }]
    expect: clear

  - name: an older Subscription still points at the plan
    resources: [*plan, { kind: Subscription, namespace: shop, name: queue, status: { installplan: { name: install-a } } }]
    expect: found
    findings: [{ subject: install-a, message: new CRD removes version v1 }]

  - name: nothing was collected
    expect: unknown
