shared:
  - &minor { version: 4.18.3, update: { to: 4.19.1 }, empty: all }
  - &gates
    kind: ConfigMap
    namespace: openshift-config-managed
    name: admin-gates
    data: { ack-4.18-api-removals: Some APIs go away., ack-4.17-older: This one is over. }
  - &acks { kind: ConfigMap, namespace: openshift-config, name: admin-acks }

cases:
  - name: nothing is acknowledged
    <<: *minor
    resources: [*gates, *acks]
    expect: found
    findings:
      - subject: admin-acks
        message: without ack-4.18-api-removals. Some APIs go away.
        advice: '''{"data":{"ack-4.18-api-removals":"true"}}'''

  - name: only "true" counts
    <<: *minor
    resources: [*gates, { <<: *acks, data: { ack-4.18-api-removals: "yes" } }]
    expect: found
    findings: [{ subject: admin-acks, message: without ack-4.18-api-removals }]

  - name: it is acknowledged, and the gate of an earlier version is not
    <<: *minor
    resources: [*gates, { <<: *acks, data: { ack-4.18-api-removals: "true" } }]
    expect: clear

  - name: a patch update needs none
    <<: *minor
    update: { to: 4.18.9 }
    resources: [*gates, *acks]
    expect: clear

  - name: ConfigMaps were not collected
    <<: *minor
    missing: ConfigMap
    expect: unknown
