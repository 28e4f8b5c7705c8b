shared:
  - &check
    kind: PodNetworkConnectivityCheck
    namespace: openshift-network-diagnostics
    name: network-check-source-worker-a-to-load-balancer-api-external

cases:
  - name: the external API address is blocked
    resources: [{ <<: *check, conditions: [{ type: Reachable, status: False, since: now-2h, message: i/o timeout }] }]
    expect: found
    findings: [{ subject: network-check-source-worker-a-to-load-balancer-api-external, severity: info, message: 1 target cannot be reached }]

  - name: the outage is over
    resources: [{ <<: *check, conditions: [{ type: Reachable, status: True }], status: { outages: [{ start: now-3h, end: now-2h }] } }]
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: an Insights archive has a failure of the last minute
    files:
      config/id: demo
      config/podnetworkconnectivitychecks.json:
        TCPConnectError: { "load-balancer-api-external: i/o timeout": now-1m, "network-check-target-w1: no route to host": now-5h }
    expect: found
    findings: [{ subject: openshift-network-diagnostics, severity: info, message: "1 target: load-balancer-api-external: i/o timeout" }]

  - name: an Insights archive has only old failures
    files:
      config/id: demo
      config/podnetworkconnectivitychecks.json: { TCPConnectError: { "network-check-target-w1: no route to host": now-5h } }
    expect: clear
