- name: the condition
  resources: [{ kind: Node, name: worker-a, conditions: [{ type: PIDPressure, status: True, message: kubelet has insufficient PID available }] }]
  expect: found
  findings: [{ subject: worker-a, message: insufficient PID }]

- name: an eviction on a node that has recovered since
  resources: [{ kind: Node, name: worker-a, conditions: [{ type: PIDPressure, status: False, since: now-2m }] }]
  events: [{ object: Pod/shop/cart-1, host: worker-a, reason: Evicted, message: "The node was low on resource: pids.", at: now-10m }]
  expect: clear

- name: Nodes were not collected
  expect: unknown
