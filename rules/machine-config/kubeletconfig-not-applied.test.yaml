shared:
  - &failure { type: Failure, status: False, since: now-2h, message: "Error: could not find any MachineConfigPool set for KubeletConfig" }

cases:
  - name: its selector matches no pool
    resources: [{ kind: KubeletConfig, name: max-pods, conditions: [{ type: Success, status: True, since: now-9d }, *failure] }]
    expect: found
    findings: [{ subject: max-pods, message: could not find any, advice: oc edit kubeletconfig max-pods }]

  - name: it was mended
    empty: all
    resources: [{ kind: ContainerRuntimeConfig, name: pids, conditions: [*failure, { type: Success, status: True, since: now-1h }] }]
    expect: clear

  - name: configs were not collected
    expect: unknown

  - name: a release that writes only Accepted
    resources:
      - { kind: KubeletConfig, name: max-pods, conditions: [{ <<: *failure, type: Accepted }] }
    expect: found
    findings: [{ subject: max-pods, message: could not find any }]
