config:
  language: csharp

scenarios:
  - name: write_without_nulls
    tags: [basic]
    prompt: In C#, print a customer as JSON, with camelCase names and without its null properties.
    expected_patterns: ['JsonSerializer.Serialize(', 'JsonNamingPolicy.CamelCase', 'WhenWritingNull']
    forbidden_patterns: [JsonConvert]
    mock_response: |
      using System;
      using System.Text.Json;
      using System.Text.Json.Serialization;

      var options = new JsonSerializerOptions
      {
          PropertyNamingPolicy = JsonNamingPolicy.CamelCase,
          DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull,
      };
      Console.WriteLine(JsonSerializer.Serialize(new Customer("Ada", null), options));

      public sealed record Customer(string Name, string? Phone);

  - name: read_a_file
    tags: [async]
    prompt: In C#, read parts.json, a list of objects with a "part_number", without blocking. Print each number.
    expected_patterns: ['JsonSerializer.DeserializeAsync', 'JsonPropertyName\(|SnakeCaseLower', 'await ']
    forbidden_patterns: [JsonConvert, ReadAllText]
    mock_response: |
      using System;
      using System.Collections.Generic;
      using System.IO;
      using System.Text.Json;
      using System.Text.Json.Serialization;

      await using var stream = File.OpenRead("parts.json");
      var parts = await JsonSerializer.DeserializeAsync<List<Part>>(stream);
      foreach (var part in parts ?? new List<Part>())
      {
          Console.WriteLine(part.Number);
      }

      public sealed record Part([property: JsonPropertyName("part_number")] string Number);

  - name: read_one_value
    tags: [documents]
    prompt: In C#, print the "version" property of the JSON on standard input, without declaring a type for it.
    expected_patterns: ['JsonDocument.Parse', 'RootElement', 'GetProperty(']
    forbidden_patterns: [dynamic, JObject]
    mock_response: |
      using System;
      using System.Text.Json;

      using var document = JsonDocument.Parse(Console.In.ReadToEnd());
      Console.WriteLine(document.RootElement.GetProperty("version").GetString());
