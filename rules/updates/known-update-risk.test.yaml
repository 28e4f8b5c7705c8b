shared:
  - &update
    release: { version: 4.16.2, image: "registry.example.com/release@sha256:ab" }
    risks: [{ name: SlowBoot, message: Nodes boot slowly., url: "https://example.com/slow-boot" }]
    conditions: [{ type: Recommended, status: "False", message: Nodes boot slowly. }]
  - &cv { kind: ClusterVersion, name: version, status: { desired: { version: 4.15.9 }, conditionalUpdates: [*update] } }

cases:
  - name: the target is not recommended
    resources: [{ <<: *cv, spec: { desiredUpdate: { version: 4.16.2 } } }]
    expect: found
    findings: [{ subject: version, severity: info, status: exposed, message: (SlowBoot), advice: "https://example.com/slow-boot" }]

  - name: it is requested by image
    resources: [{ <<: *cv, spec: { desiredUpdate: { image: "registry.example.com/release@sha256:ab" } } }]
    expect: found
    findings: [{ subject: version, message: "cluster (SlowBoot). Nodes boot slowly" }]

  - name: the risk is on a release that nobody asked for
    resources: [*cv]
    expect: clear

  - name: the risk does not apply to this cluster
    resources:
      - <<: *cv
        status: { desired: { version: 4.16.2 }, conditionalUpdates: [{ <<: *update, conditions: [{ type: Recommended, status: "True" }] }] }
    expect: clear

  - name: ClusterVersion was not collected
    expect: unknown
