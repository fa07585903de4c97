scenarios:
  - name: send
    prompt: Send a box.
    expected_patterns: [Courier]
    mock_response: |
      from parcels import Courier

      courier = Courier(endpoint=address)
      courier.send(box)
  - name: track
    prompt: Track a box.
    expected_patterns: [Courier]
    mock_response: |
      from parcels import Courier

      courier = Courier(endpoint=address)
      courier.track(parcel_id)
