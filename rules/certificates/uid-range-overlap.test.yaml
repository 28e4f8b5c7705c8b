shared:
  - &shop { kind: Namespace, name: shop, annotations: { openshift.io/sa.scc.uid-range: 1000700000/10000 } }

cases:
  - name: a restored namespace kept its range
    resources: [*shop, { <<: *shop, name: billing }]
    expect: found
    findings: [{ subjects: [billing, shop], message: 1000700000/10000 }]

  - name: each has its own
    resources: [*shop, { kind: Namespace, name: billing, annotations: { openshift.io/sa.scc.uid-range: 1000710000/10000 } }]
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: an Insights archive lists the overlaps
    files: { config/id: demo, config/namespaces_with_overlapping_uids.json: [[billing, shop], [openshift-dns, web]] }
    expect: found
    findings: [{ subjects: [billing, shop], message: ranges of billing and shop overlap }]

  - name: an Insights archive lists none
    files: { config/id: demo, config/namespaces_with_overlapping_uids.json: [] }
    expect: clear
