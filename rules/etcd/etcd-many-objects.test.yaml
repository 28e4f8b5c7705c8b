- name: secrets pile up
  files: { etcd_info/object_count.json: { secrets: "240000", events: "120000" } }
  expect: found
  findings: [{ subject: cluster, severity: info, message: etcd holds 240000 secrets. }]

- name: a busy cluster's events
  files: { etcd_info/object_count.json: { secrets: "9000", events: "120000" } }
  empty: all
  expect: clear

- name: newer gathers count by key prefix
  files:
    etcd_info/object_count.json:
      etcd_resources:
        - { object_name: /kubernetes.io/events, object_count: 120000 }
        - { object_name: /kubernetes.io/secrets, object_count: 240000 }
  expect: found
  findings: [{ subject: cluster, message: etcd holds 240000 secrets., advice: oc get secrets -n }]

- name: nothing was collected
  expect: unknown
