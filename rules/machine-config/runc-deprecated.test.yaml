shared:
  - &config { kind: ContainerRuntimeConfig, name: keep-runc, spec: { containerRuntimeConfig: { defaultRuntime: runc } } }

cases:
  - name: a config and an update keep it
    resources: [*config, { kind: MachineConfig, name: 00-override-master-generated-crio-default-container-runtime }]
    alerts: [{ name: RuncDeprecated, severity: info }]
    expect: found
    findings: [{ subject: keep-runc, severity: info, status: exposed, message: 00-override-master }]

  - name: this release has not deprecated it
    resources: [*config]
    empty: all
    expect: clear

  - name: alerts were not collected
    expect: unknown
