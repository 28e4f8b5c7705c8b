- name: one has fired for minutes, and one for hours
  alerts:
    - { name: WidgetNew, severity: warning, since: now-5m, labels: { node: worker-a, job: widgets, device: w0 } }
    - { name: WidgetWarm, severity: warning, since: now-10h }
  expect: found
  findings: [{ severity: info, subject: WidgetNew, message: began to fire 5m ago (node=worker-a device=w0) }]

- name: it says only what a pod says itself
  alerts: [{ name: KubePodNotReady, severity: warning, since: now-5m }]
  expect: clear

- name: alerts were not collected
  expect: unknown
