shared:
  - &lease { node: worker-a, at: now-3h, text: "<info>  [1749978000.1] dhcp4 (br-ex): state changed new lease, address=10.0.4.7" }
  - &loss { node: worker-a, at: now-21m, text: "<info>  [1749987540.1] dhcp4 (br-ex): state changed no lease" }

cases:
  - name: the lease ran out
    resources:
      - { kind: Node, name: worker-a, conditions: [{ type: Ready, status: Unknown, since: now-20m }] }
    journals:
      NetworkManager:
        - *lease
        - *loss
    expect: found
    findings: [{ subject: worker-a, severity: warning, message: lease of 10.0.4.7 on br-ex }]
    causes: [node-not-ready]

  - name: an older release, on the interface of the node's address
    resources:
      - { kind: Node, name: worker-a, status: { addresses: [{ type: InternalIP, address: 10.0.4.7 }] } }
    journals:
      NetworkManager:
        - { <<: *lease, text: "dhcp4 (ens3): state changed unknown -> bound, address=10.0.4.7" }
        - { <<: *loss, text: "dhcp4 (ens3): state changed bound -> expire" }
    expect: found
    findings: [{ subject: worker-a, message: on ens3 }]

  - name: it came back
    journals:
      NetworkManager:
        - *lease
        - *loss
        - { <<: *lease, at: now-9m }
    expect: found
    findings: [{ subject: worker-a, status: past, message: for 12m }]

  - name: it ran out a minute ago
    journals:
      NetworkManager:
        - *lease
        - { <<: *loss, at: now-1m }
    expect: clear
    tooNew: [{ subject: worker-a }]

  - name: NetworkManager gave it up
    journals:
      NetworkManager:
        - *lease
        - { <<: *loss, text: "dhcp4 (br-ex): canceled DHCP transaction" }
        - *loss
    expect: clear

  - name: a spare interface has no lease
    journals:
      NetworkManager:
        - { <<: *lease, text: "dhcp4 (ens4): state changed new lease, address=192.168.9.9" }
        - { <<: *loss, text: "dhcp4 (ens4): state changed no lease" }
    expect: clear

  - name: journals were not collected
    expect: unknown
