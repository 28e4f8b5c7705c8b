- name: two have fired for hours, and one for minutes
  alerts:
    - { name: WidgetWarm, severity: warning, since: now-10h }
    - { name: WidgetSlow, severity: warning, since: now-2d }
    - { name: WidgetNew, severity: warning, since: now-5m, labels: { node: worker-a, job: widgets, device: w0 } }
  expect: found
  findings:
    - { severity: info, subjects: [WidgetWarm, WidgetSlow], message: Still firing after an hour }
    - { severity: info, subject: WidgetNew, message: began to fire 5m ago (node=worker-a device=w0) }

- name: only a reminder and an info alert fire
  alerts:
    - { name: AlertmanagerReceiversNotConfigured, severity: warning, since: now-2d }
    - { name: WidgetIdle, severity: info, since: now-2d }
  expect: clear

- name: alerts were not collected
  expect: unknown
