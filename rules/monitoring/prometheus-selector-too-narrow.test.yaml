shared:
  - &rules
    - { name: SlowShop, query: 'rate(shop_seconds_bucket{le="1"}[5m])' }
    - { name: SlowTill, query: 'rate(till_seconds_bucket{le="1.0"}[5m])' }

cases:
  - name: a rule selects a whole number
    alerts: [{ name: PrometheusPossibleNarrowSelectors }]
    prometheusRules: *rules
    logs: { openshift-monitoring/prometheus-k8s-0/prometheus: ['msg="selector set to match an integer" narrow_matcher_label=le matchers="[le=5]"'] }
    expect: found
    findings: [{ subject: PrometheusPossibleNarrowSelectors, message: ["[le=5]", "selector: SlowShop."] }]

  - name: no alert fires, as on a release where that still matches
    alerts: [{ name: Watchdog }]
    prometheusRules: *rules
    expect: clear

  - name: nothing was collected
    expect: unknown
