shared:
  - &lost
    at: now-30m
    repeat: 30
    every: 1m
    text: "[ERROR] plugin/errors: 2 quay.io. A: read udp 10.128.2.6:4${n}->192.0.2.53:53: i/o timeout"
  - &servfail
    type: Degraded
    status: True
    since: now-25m
    message: "RouteHealthDegraded: dial tcp: lookup oauth-openshift.apps.demo.example.com on 172.30.0.10:53: server misbehaving"

cases:
  - name: the upstream is silent
    logs: { openshift-dns/dns-default-q2w8z/dns: [*lost] }
    resources: [{ kind: ClusterOperator, name: authentication, conditions: [*servfail] }]
    expect: found
    findings: [{ subject: default, message: "no answer from 192.0.2.53:53 30 times" }]
    causes: [oauth-route-unreachable]

  - name: the static pods on premises
    logs: { openshift-vsphere-infra/coredns-master-0/coredns: [*lost] }
    expect: found
    findings: [{ subject: default, message: i/o timeout }]

  - name: the alert
    alerts: [{ name: CoreDNSErrorsHigh }]
    expect: found
    findings: [{ subject: default, message: CoreDNSErrorsHigh is firing }]

  - name: two operators get SERVFAIL
    resources:
      - { kind: ClusterOperator, name: authentication, conditions: [*servfail] }
      - { kind: ClusterOperator, name: console, conditions: [*servfail] }
    expect: found
    findings: [{ subject: default, message: server misbehaving }]

  - name: a few lost answers
    logs: { openshift-dns/dns-default-q2w8z/dns: [{ <<: *lost, repeat: 4, every: 9m }] }
    expect: clear

  - name: it ended hours ago
    logs: { openshift-dns/dns-default-q2w8z/dns: [{ <<: *lost, at: now-5h }] }
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: errors that began during the install go on after it
    resources:
      - kind: ClusterVersion
        name: version
        status: { history: [{ version: 4.16.2, state: Completed, startedTime: now-1h, completionTime: now-15m }] }
    logs:
      openshift-dns/dns-default-a/dns:
        - { at: now-50m, repeat: 25, every: 2m, text: "[ERROR] plugin/errors: 2 example.com. A: read udp 10.128.2.5:41234->192.0.2.53:53: i/o timeout" }
    expect: found
    findings: [{ subject: default, message: i/o timeout }]
