- name: two have fired for hours, and one for minutes
  alerts:
    - { name: WidgetWarm, severity: warning, since: now-10h }
    - { name: WidgetSlow, severity: warning, since: now-2d }
    - { name: WidgetNew, severity: warning, since: now-5m }
  expect: found
  findings: [{ severity: info, subjects: [WidgetWarm, WidgetSlow], message: Still firing after an hour }]

- name: only a reminder and an info alert fire
  alerts:
    - { name: AlertmanagerReceiversNotConfigured, severity: warning, since: now-2d }
    - { name: WidgetIdle, severity: info, since: now-2d }
  expect: clear

- name: alerts were not collected
  expect: unknown
