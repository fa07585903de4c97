global using System;
global using System.Collections.Generic;
global using System.Linq;
global using System.Text.RegularExpressions;
global using Microsoft.CodeAnalysis;
global using Microsoft.CodeAnalysis.CSharp;
global using Microsoft.CodeAnalysis.CSharp.Syntax;
using System.IO;
using System.Runtime.Loader;
using System.Text.Json;
using System.Threading;

record Job(List<Library> Assemblies, List<List<string>> Programs);

/// Reads `job` and writes `report.json`; see ../compilers.py. A package's assemblies are read, never loaded.
static class Program
{
    const int StackBytes = 64 << 20;

    static void Main(string[] arguments)
    {
        AssemblyLoadContext.Default.Resolving += (context, name) =>
            Path.Combine(arguments[0], name.Name + ".dll") is var path && File.Exists(path)
                ? context.LoadFromAssemblyPath(path) : null;
        new Thread(Check, StackBytes).Start();
    }

    static void Check()
    {
        var json = new JsonSerializerOptions(JsonSerializerDefaults.Web);
        var job = JsonSerializer.Deserialize<Job>(File.ReadAllBytes("job"), json);
        var libraries = new Libraries(job.Assemblies);
        var programs = job.Programs.Select(blocks =>
        {
            var units = new Units();
            return new { Problems = blocks.SelectMany((text, block) => ProblemsOf(units.Next(text), block, libraries))
                .ToList() };
        }).ToList();
        File.WriteAllBytes("report.json",
            JsonSerializer.SerializeToUtf8Bytes(new { programs, libraries.Scopes }, json));
    }

    static List<Problem> ProblemsOf(string unit, int block, Libraries libraries)
    {
        var problems = new Problems(unit, block, libraries);
        return (problems.GuessedUsings() is { Length: > 0 } usings
            ? new Problems(usings + unit, block, libraries) : problems).Find();
    }
}
