shared:
  - &host { kind: BareMetalHost, namespace: openshift-machine-api, name: rack1-u3 }

cases:
  - name: the BMC does not answer, so a Machine gets no host
    resources:
      - <<: *host
        status: { errorType: registration error, errorMessage: Failed to get power state for node 4c1e, provisioning: { state: registering } }
      - { kind: Machine, namespace: openshift-machine-api, name: demo-worker-1, status: { phase: Provisioning } }
    expect: found
    findings: [{ subject: rack1-u3, message: [registration error, power state] }]
    causes: [machine-create-failed]

  - name: a message without a type
    resources: [{ <<: *host, spec: { consumerRef: { name: demo-worker-1 } }, status: { errorMessage: Introspection timeout } }]
    expect: found
    findings: [{ subject: rack1-u3, message: for Machine demo-worker-1. Introspection timeout }]

  - name: an unmanaged host without an error
    resources: [{ <<: *host, status: { errorMessage: "", provisioning: { state: unmanaged } } }]
    expect: clear

  - name: a cloud has no such hosts
    platform: AWS
    expect: clear

  - name: two errors of one type have different remedies
    resources:
      - { <<: *host, status: { errorType: registration error, errorMessage: "Redfish connection failed: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed" } }
      - { <<: *host, name: rack1-u4, status: { errorType: registration error, errorMessage: "MAC address 52:54:00:00:00:01 conflicts with existing node rack1-u2" } }
    expect: found
    findings: [{ subject: rack1-u3, message: CERTIFICATE_VERIFY_FAILED, advice: does not trust }, { subject: rack1-u4, message: conflicts with existing node rack1-u2, advice: same bootMACAddress }]

  - name: hosts were not collected
    platform: BareMetal
    expect: unknown

  - name: a firmware change fails on a provisioned host
    resources:
      - { kind: BareMetalHost, namespace: openshift-machine-api, name: host-9, status: { errorType: servicing error, errorMessage: Firmware update failed } }
    expect: found
    findings: [{ subject: host-9, message: servicing error, advice: HostFirmwareComponents }]
