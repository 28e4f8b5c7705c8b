shared:
  - &stream { kind: image.openshift.io/ImageStream, namespace: shop, name: web }

cases:
  - name: the registry refuses one tag
    resources:
      - <<: *stream
        status:
          tags:
            - { tag: v1 }
            - { tag: v2, conditions: [{ type: ImportSuccess, status: "False", reason: Unauthorized, message: you may not have access to the image }] }
    expect: found
    findings: [{ subject: web, message: "shop/web:v2 could not be imported: you may not have access", advice: "oc import-image -n shop web:v2" }]

  - name: every tag was imported
    resources: [{ <<: *stream, status: { tags: [{ tag: v1 }] } }]
    expect: clear

  - name: nothing was collected
    expect: unknown
