- name: two hours in
  resources:
    - kind: ClusterVersion
      name: version
      status: { history: [{ version: 4.16.2, state: Partial, startedTime: now-2h }] }
      conditions: [{ type: Failing, status: True, since: now-1h, message: Some cluster operators are still updating }]
    - { kind: ClusterOperator, name: ingress, conditions: [{ type: Available, status: False, since: now-100m }] }
  expect: found
  findings: [{ subject: version, severity: critical, message: "began 2h ago and has not finished. Not available: ingress. Some" }]

- name: twenty minutes in
  phase: installing
  expect: clear

- name: an install that finished
  phase: steady
  expect: clear

- name: ClusterVersion was not collected
  expect: unknown
