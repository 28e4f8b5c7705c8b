- name: two minor versions ahead
  version: 4.16.3
  update: { to: 4.18.1 }
  expect: found
  findings: [{ subject: version, severity: critical, message: 2 minor versions ahead }]

- name: going back
  version: 4.16.10
  update: { to: 4.16.9 }
  expect: found
  findings: [{ subject: version, severity: critical, message: is older than }]

- name: another update is under way
  version: 4.16.10
  phase: updating
  from: 4.16.3
  update: { to: 4.17.1 }
  expect: found
  findings: [{ subject: version, severity: warning, message: 4.16.10 has not finished }]

- name: the running version
  version: 4.16.10
  update: { to: 4.16.10 }
  expect: found
  findings: [{ subject: version, severity: info, message: runs 4.16.10 already }]

- name: the next minor version
  version: 4.16.10
  update: { to: "4.17" }
  expect: clear

- name: 5.0 follows 4.22
  version: 4.22.3
  update: { to: 5.0.1 }
  expect: clear

- name: the version was not collected
  update: { to: 4.17.1 }
  expect: unknown
