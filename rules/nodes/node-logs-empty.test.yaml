shared:
  - &pod { kind: Pod, namespace: shop, name: cart-1, spec: { nodeName: worker-a }, status: { phase: Running } }
  - &pods
    - *pod
    - { <<: *pod, name: cart-2 }
    - { <<: *pod, name: cart-3 }
    - { <<: *pod, name: cart-4, spec: { nodeName: worker-b } }
    - { kind: Node, name: worker-a, conditions: [{ type: Ready, status: Unknown, since: now-1h }] }
  - &logs { shop/cart-1/main: [], shop/cart-2/main: [], shop/cart-3/main: [], shop/cart-4/main: [listening] }

cases:
  - name: all of one node's logs are empty
    resources: *pods
    logs: *logs
    expect: found
    findings: [{ subject: worker-a, message: all 3 pods }]
    causedBy: [node-not-ready]

  - name: one of them has a line
    resources: *pods
    logs: { <<: *logs, shop/cart-3/main: [listening] }
    expect: clear

  - name: the logs of every node were emptied
    resources: *pods
    logs: { <<: *logs, shop/cart-4/main: [] }
    expect: clear

  - name: logs were not collected
    resources: *pods
    expect: unknown
