cases:
  - name: the target changed in mid-update
    resources:
      - kind: ClusterVersion
        name: version
        status:
          history: [{ version: 4.16.3, state: Completed }, { version: 4.16.2, state: Partial }, { version: 4.15.9, state: Completed }]
    expect: found
    findings: [{ subject: version, severity: info, status: past, message: The update to 4.16.2 was left unfinished for 4.16.3 }]

  - name: an ordinary update
    phase: updating
    expect: clear

  - name: ClusterVersion was not collected
    expect: unknown
