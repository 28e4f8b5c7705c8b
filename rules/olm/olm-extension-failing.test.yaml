shared:
  - &retrying { type: Progressing, status: True, reason: Retrying, since: now-1h, message: no bundles found for package queue }
  - &catalog { kind: ClusterCatalog, name: partners }

cases:
  - name: an extension does not install
    resources: [{ kind: ClusterExtension, name: queue, conditions: [*retrying] }]
    expect: found
    findings: [{ severity: warning, message: no bundles found, advice: oc describe clusterextension queue }]

  - name: a catalog does not serve
    resources: [{ <<: *catalog, conditions: [{ type: Serving, status: False, reason: Unavailable }] }]
    expect: found

  - name: a catalog serves, but its last poll failed
    resources: [{ <<: *catalog, conditions: [*retrying, { type: Serving, status: True }] }]
    expect: found
    findings: [{ severity: info }]

  - name: a catalog is switched off, and an extension is done
    resources:
      - { <<: *catalog, spec: { availabilityMode: Unavailable }, conditions: [{ type: Serving, status: False }] }
      - { kind: ClusterExtension, name: queue, conditions: [{ <<: *retrying, reason: Succeeded }] }
    expect: clear

  - name: nothing was collected
    expect: unknown
