# Replace this sample. `harness $name --mock` judges the mock answers; without --mock, a model answers.
scenarios:
  - name: send_a_message
    prompt: Create a client and send the message "hello".
    language: $language
    expected_patterns:
      - Client
      - hello
    forbidden_patterns:
      - password
    tags: [basic]
    mock_response: |
$mock
