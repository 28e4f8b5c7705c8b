- name: the update is blocked
  version: 4.16.3
  update: { to: 4.17.1, blocks: [It loses data.] }
  expect: found
  findings: [{ subject: version, severity: critical, message: from 4.16.3 to 4.17.1 was withdrawn. It loses data. }]

- name: it only has a risk
  version: 4.16.3
  update: { to: 4.17.1, risks: [{ name: SlowBoot, outcome: applies }] }
  expect: clear

- name: there is no graph data
  version: 4.16.3
  update: { to: 4.17.1 }
  expect: unknown
