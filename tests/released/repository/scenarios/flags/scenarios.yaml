scenarios:
  - name: enable
    prompt: Turn on the checkout flag.
    fixture: fixtures/shop
    files:
      - path: flags.ini
        contains: [checkout = on]
    tools:
      - name: update-flag
        description: Switch a flag on or off.
        input_schema: {properties: {key: {type: string}}}
        response: Saved.
    trajectory:
      called: [update-flag]
