shared:
  - &app { kind: argoproj.io/Application, namespace: openshift-gitops, name: shop, spec: { source: { repoURL: "https://git.example.com/apps" } } }
  - &denied { type: ComparisonError, message: "Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = authentication required" }

cases:
  - name: the token of a repository has expired
    resources: [{ <<: *app, conditions: [*denied] }, { <<: *app, name: cart, conditions: [*denied] }]
    expect: found
    findings: [{ subjects: [shop, cart], message: [git.example.com/apps, authentication required], advice: still valid }]

  - name: the path is wrong
    resources:
      - <<: *app
        spec: { sources: [{ repoURL: "https://git.example.com/apps" }] }
        conditions: [{ type: ComparisonError, message: "rpc error: code = Unknown desc = overlays/prod: app path does not exist" }]
    expect: found
    findings: [{ subject: shop, message: overlays/prod, advice: targetRevision }]

  - name: it is the cluster that cannot be read
    resources: [{ <<: *app, conditions: [{ type: ComparisonError, message: "Failed to load live state: dial tcp 192.0.2.1:6443: i/o timeout" }] }]
    expect: clear

  - name: applications were not collected
    expect: unknown
