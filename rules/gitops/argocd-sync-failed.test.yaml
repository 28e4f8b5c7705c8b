shared:
  - &app { kind: argoproj.io/Application, namespace: openshift-gitops, name: shop }
  - &failed { phase: Failed, finishedAt: now-1h, message: one or more objects failed to apply }
  - &behind { status: OutOfSync }

cases:
  - name: a selector was changed
    resources:
      - <<: *app
        status:
          sync: *behind
          operationState:
            <<: *failed
            syncResult:
              resources:
                - { kind: Service, name: web, status: Synced, hookPhase: Succeeded, message: unchanged }
                - { kind: Deployment, name: web, status: SyncFailed, message: "spec.selector: Invalid value: field is immutable" }
    expect: found
    findings: [{ subject: shop, message: "Deployment web: spec.selector", advice: Revert it in Git }]

  - name: an object is too large for its annotation
    resources: [{ <<: *app, status: { sync: *behind, operationState: { <<: *failed, message: "metadata.annotations: Too long: may not be more than 262144 bytes" } } }]
    expect: found
    findings: [{ subject: shop, message: Too long, advice: ServerSideApply }]

  - name: someone stopped the sync
    resources: [{ <<: *app, status: { sync: *behind, operationState: { <<: *failed, message: Operation terminated } } }]
    expect: clear

  - name: it only waits for a manual sync
    resources: [{ <<: *app, status: { sync: *behind, operationState: { phase: Succeeded } } }]
    expect: clear

  - name: applications were not collected
    expect: unknown
