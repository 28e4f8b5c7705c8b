shared:
  - &pool { kind: metallb.io/IPAddressPool, namespace: metallb-system, name: dmz, labels: { zone: dmz }, spec: { addresses: [192.0.2.0/28] } }
  - &used { <<: *pool, status: { assignedIPv4: 1 } }
  - &layer2 { kind: metallb.io/L2Advertisement, namespace: metallb-system, name: lan }

cases:
  - name: the advertisement names another pool
    resources:
      - *pool
      - { <<: *layer2, spec: { ipAddressPools: [lan] } }
      - { kind: Service, namespace: shop, name: web, annotations: { metallb.io/ip-allocated-from-pool: dmz } }
    empty: all
    expect: found
    findings: [{ subject: dmz, message: [192.0.2.0/28, no way to web] }]

  - name: an advertisement without pools covers all
    resources: [*used, *layer2]
    expect: clear

  - name: a selector covers it
    resources: [*used, { <<: *layer2, kind: metallb.io/BGPAdvertisement, spec: { ipAddressPoolSelectors: [{ matchLabels: { zone: dmz } }] } }]
    expect: clear

  - name: nobody uses the pool
    resources: [*pool]
    empty: all
    expect: clear

  - name: advertisements were not collected
    resources: [*used]
    expect: unknown
