- name: secrets pile up
  files: { etcd_info/object_count.json: { secrets: "240000", events: "120000" } }
  expect: found
  findings: [{ severity: info, message: etcd holds 240000 secrets. }]

- name: a busy cluster's events
  files: { etcd_info/object_count.json: { secrets: "9000", events: "120000" } }
  empty: all
  expect: clear

- name: nothing was collected
  expect: unknown
