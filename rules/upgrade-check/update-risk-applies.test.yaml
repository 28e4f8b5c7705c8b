- name: one of two risks applies
  version: 4.16.3
  update:
    to: 4.17.1
    risks:
      - { name: SlowBoot, outcome: applies, url: "https://example.com/1", message: Nodes boot slowly. }
      - { name: LostRoutes, outcome: clear }
  expect: found
  findings: [{ subject: SlowBoot, message: Nodes boot slowly., advice: "https://example.com/1" }]

- name: the risk is clear
  version: 4.16.3
  update: { to: 4.17.1, risks: [{ name: LostRoutes, outcome: clear }] }
  expect: clear

- name: there is no graph data
  version: 4.16.3
  update: { to: 4.17.1 }
  expect: unknown
