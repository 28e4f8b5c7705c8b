shared:
  - &sub { kind: Subscription, namespace: shop, name: queue }
  - &group { kind: OperatorGroup, namespace: shop, name: first }
  - &csv { kind: ClusterServiceVersion, namespace: shop, name: queue.v1 }

cases:
  - name: two groups fail the operator
    resources:
      - *sub
      - *group
      - { <<: *group, name: second }
      - { <<: *csv, status: { phase: Failed, reason: TooManyOperatorGroups } }
    expect: found
    findings: [{ subject: shop, message: TooManyOperatorGroups, advice: oc get operatorgroup -n shop }]
    causes: [olm-csv-failed]

  - name: the message alone tells
    resources: [{ <<: *csv, status: { phase: Pending, message: csv in namespace with no operatorgroups } }]
    expect: found
    findings: [{ subject: shop, message: csv in namespace with no operatorgroups }]

  - name: there is no group
    resources: [*sub, { kind: Namespace, name: shop }, { <<: *group, namespace: other }]
    empty: all
    expect: found
    findings: [{ subject: shop, message: shop has no OperatorGroup }]

  - name: the plan says so
    resources:
      - kind: InstallPlan
        namespace: shop
        name: install-a
        conditions: [{ type: Installed, status: False, message: no operator group found that is managing this namespace }]
    expect: found
    findings: [{ subject: shop, message: no operator group found that is managing this namespace }]

  - name: one group, and a copy from elsewhere
    resources: [*sub, *group, { <<: *csv, status: { phase: Failed, reason: Copied, message: multiple operatorgroups } }]
    expect: clear

  - name: a Subscription is all that was collected of its namespace
    resources: [*sub, { <<: *group, namespace: other }]
    empty: all
    expect: clear

  - name: no group was collected, but OLM got further or gives another reason
    resources:
      - { <<: *group, namespace: other }
      - { kind: Namespace, name: shop }
      - { kind: Namespace, name: bank }
      - { <<: *sub, status: { state: UpgradePending }, conditions: [{ type: InstallPlanPending, status: True, reason: RequiresApproval }] }
      - { <<: *sub, namespace: bank, status: { installedCSV: queue.v1 } }
    empty: all
    expect: clear

  - name: groups were not collected
    resources: [*sub, { <<: *csv, status: { phase: Succeeded } }]
    expect: unknown

  - name: the plan says so outside its conditions
    resources:
      - { kind: InstallPlan, namespace: shop, name: install-a, status: { phase: Installing, message: more than one operator group(s) are managing this namespace } }
    expect: found
    findings: [{ subject: shop, message: "group(s) are managing this namespace" }]

  - name: nothing was collected
    expect: unknown

  - name: the Subscription was applied a moment before its group
    resources: [{ <<: *sub, created: now-1m }, { kind: Namespace, name: shop }, { <<: *group, namespace: other }]
    empty: all
    expect: clear
    tooNew: [{ subject: shop }]
