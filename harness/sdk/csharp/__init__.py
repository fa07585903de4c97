"""C#: packages from NuGet, checked by Roslyn, the compiler in the .NET SDK."""
