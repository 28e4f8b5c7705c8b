shared:
  - &controller { kind: IngressController, namespace: openshift-ingress-operator, name: default }
  - &log
    openshift-ingress-operator/ingress-operator-1/ingress-operator:
      - { at: now-9m, repeat: 9, every: 1m, text: 'error performing canary route check {"error": "error sending canary HTTP request: EOF"}' }

cases:
  - name: an older release keeps the error in the log
    resources:
      - <<: *controller
        conditions: [{ type: CanaryChecksSucceeding, status: False, since: now-30m, message: Canary route checks for the default ingress controller are failing }]
    logs: *log
    expect: found
    findings: [{ subject: ingress, message: "HTTP request: EOF" }]

  - name: only the log
    logs: *log
    expect: found
    findings: [{ subject: ingress, message: "HTTP request: EOF" }]

  - name: errors in the log while the checks succeed
    resources: [{ <<: *controller, conditions: [{ type: CanaryChecksSucceeding, status: True }] }]
    logs: *log
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: routers are moving
    resources: [{ <<: *controller, conditions: [{ type: CanaryChecksSucceeding, status: False, since: now-2m }] }]
    empty: all
    expect: clear
    tooNew: [{ subject: ingress }]

  - name: something other than the canary answers
    resources:
      - <<: *controller
        conditions:
          - type: CanaryChecksSucceeding
            status: False
            since: now-30m
            message: |-
              Canary route checks for the default ingress controller are failing. Last 1 error messages:
              expected canary request body to contain "Healthcheck requested" (x30 over 30m0s)
    expect: found
    findings: [{ subject: ingress, message: expected canary request body }]
