shared:
  - &minor { version: 4.10.3, update: { to: 4.11.1 }, empty: all }
  - &csv
    kind: ClusterServiceVersion
    namespace: shop
    name: queue.v1
    status: { reason: InstallSucceeded }
    annotations:
      operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"version":"1.0.0"}},{"type":"olm.maxOpenShiftVersion","value":4.10}]}'

cases:
  - name: the limit is the running version, and a copy is not named again
    <<: *minor
    resources:
      - *csv
      - { <<: *csv, namespace: default, labels: { olm.copiedFrom: shop } }
      - { kind: ClusterOperator, name: operator-lifecycle-manager, conditions: [{ type: Upgradeable, status: False }] }
    expect: found
    findings: [{ subject: queue.v1, severity: critical, message: queue.v1 in shop supports OpenShift up to 4.10. }]
    causes: [update-not-upgradeable]

  - name: the limit is the target's minor version
    <<: *minor
    resources: [{ <<: *csv, annotations: { olm.properties: '[{"value": "4.11.0", "type": "olm.maxOpenShiftVersion"}]' } }]
    expect: clear

  - name: a patch update
    <<: *minor
    update: { to: 4.10.9 }
    resources: [*csv]
    expect: clear

  - name: operators were not collected
    <<: *minor
    missing: ClusterServiceVersion
    expect: unknown
