shared:
  - &event { object: Pod/shop/cart-1, reason: FailedCreatePodSandBox, at: now-2m, host: worker-a }

cases:
  - name: stale credentials
    events: [{ <<: *event, message: "Multus: [shop/cart-1/7c1e]: error waiting for pod: Unauthorized" }]
    expect: found
    findings: [{ subject: cart-1, message: Unauthorized, advice: spec.nodeName=worker-a }]

  - name: a full range
    events: [{ <<: *event, message: "error at storage engine: Could not allocate IP in range: ip: 192.0.2.1 / - 192.0.2.6" }]
    expect: found
    findings: [{ subject: cart-1, message: no address left for cart-1 }]

  - name: Multus only passes on the error of OVN
    events: [{ <<: *event, message: 'plugin type="multus" failed (add): timed out waiting for OVS port binding' }]
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: the credentials fail when the pod's status is written
    events: [{ <<: *event, message: "Multus: [shop/cart-1/7c1e]: error setting the networks status: status update failed: Unauthorized" }]
    expect: found
    findings: [{ subject: cart-1, message: "status update failed: Unauthorized" }]

  - name: it is the registry of the pause image that wants credentials
    events: [{ <<: *event, message: "error creating pod sandbox k8s_multus-x7k2p: reading manifest: unauthorized" }]
    expect: clear
