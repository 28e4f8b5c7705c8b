shared:
  - &retrying { type: Progressing, status: True, reason: Retrying, since: now-1h, message: no bundles found for package queue }
  - &catalog { kind: ClusterCatalog, name: partners }

cases:
  - name: an extension does not install
    resources: [{ kind: ClusterExtension, name: queue, conditions: [*retrying] }]
    expect: found
    findings: [{ subject: queue, severity: warning, message: no bundles found, advice: describe <input> clusterextension queue }]

  - name: a catalog does not serve
    resources: [{ <<: *catalog, conditions: [{ type: Serving, status: False, reason: Unavailable }] }]
    expect: found
    findings: [{ subject: partners, message: Unavailable }]

  - name: a catalog serves, but its last poll failed
    resources: [{ <<: *catalog, conditions: [*retrying, { type: Serving, status: True }] }]
    expect: found
    findings: [{ subject: partners, message: no bundles found for package queue, severity: info }]

  - name: a catalog is switched off, and an extension is done
    resources:
      - { <<: *catalog, spec: { availabilityMode: Unavailable }, conditions: [{ type: Serving, status: False }] }
      - { kind: ClusterExtension, name: queue, conditions: [{ <<: *retrying, reason: Succeeded }] }
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: a change to an installed extension has failed for good
    resources:
      - kind: ClusterExtension
        name: queue
        conditions:
          - { type: Installed, status: True }
          - { type: Progressing, status: False, since: now-2m, reason: InvalidConfiguration, message: unknown field watchNamespaces }
    expect: found
    findings: [{ subject: queue, severity: warning, message: unknown field, advice: does not try again }]

  - name: a new extension is still being tried
    resources: [{ kind: ClusterExtension, name: queue, conditions: [{ <<: *retrying, since: now-2m }] }]
    empty: all
    expect: clear
    tooNew: [{ subject: queue }]
