using System.IO;
using System.Reflection;

record Library(string Path, string Package, string Version, bool IsNamed, bool IsBase);

/// What the assemblies declare: which package a symbol comes from, the real names, and their signatures.
class Libraries
{
    const int MostOverloads = 4;
    static readonly SymbolDisplayFormat Format = SymbolDisplayFormat.MinimallyQualifiedFormat
        .RemoveMemberOptions(SymbolDisplayMemberOptions.IncludeContainingType)
        .AddMemberOptions(SymbolDisplayMemberOptions.IncludeModifiers);

    public readonly CSharpCompilation Empty;
    public List<Dictionary<string, string>> Scopes { get; } = [];
    readonly Dictionary<string, Library> byName = [];
    readonly Dictionary<string, int> scopeNumbers = [];
    readonly Lazy<List<INamedTypeSymbol>> types;
    readonly Lazy<ILookup<string, INamedTypeSymbol>> typesByName;
    readonly Lazy<HashSet<string>> extensions;

    public Libraries(List<Library> libraries)
    {
        foreach (var library in libraries)
        {
            var name = Path.GetFileNameWithoutExtension(library.Path);
            if (!byName.TryGetValue(name, out var other) || library.IsNamed || VersionOf(library) >= VersionOf(other))
                byName[name] = library;
        }
        var references = byName.Values.Select(each => MetadataReference.CreateFromFile(each.Path));
        Empty = CSharpCompilation.Create("Answer", references: references,
            options: new(OutputKind.DynamicallyLinkedLibrary, allowUnsafe: true));
        types = new(() => TypesIn(Empty.GlobalNamespace).Where(IsPublic).ToList());
        typesByName = new(() => types.Value.ToLookup(each => each.Name));
        extensions = new(() => types.Value.Where(each => each.MightContainExtensionMethods && each.IsStatic)
            .SelectMany(each => each.GetMembers())
            .Where(each => each is IMethodSymbol { IsExtensionMethod: true }).Select(each => each.Name).ToHashSet());
    }

    public Library Of(ISymbol symbol) => byName.GetValueOrDefault(symbol?.ContainingAssembly?.Name ?? "");

    public Library Named(ISymbol symbol) => Of(symbol) is { IsNamed: true } library ? library : null;

    public bool HasExtension(string name) => extensions.Value.Contains(name);

    public IEnumerable<INamedTypeSymbol> TypesCalled(string name) => typesByName.Value[name];

    public IEnumerable<INamedTypeSymbol> PackageTypes => types.Value.Where(each => Named(each) is { IsBase: false });

    /// The number of a scope that holds these symbols. `key` tells the same scope again.
    public int Scope(string key, IEnumerable<ISymbol> symbols)
    {
        if (scopeNumbers.TryAdd(key, Scopes.Count))
        {
            var usable = symbols.Where(each => (IsPublic(each) || each is IParameterSymbol)
                && each.CanBeReferencedByName && !IsUniversal(each.ContainingType));
            Scopes.Add(usable.GroupBy(each => each.Name).ToDictionary(each => each.Key, Signatures));
        }
        return scopeNumbers[key];
    }

    /// A member may have moved to a part of its owner, as `CreateThread` did to `Threads.CreateThread`.
    public int? ScopeOfMoved(string name, IEnumerable<ISymbol> members)
    {
        var moved = new Dictionary<string, string>();
        foreach (var part in members.OfType<IPropertySymbol>()
            .Where(each => IsPublic(each) && Named(each.Type) is { IsBase: false }))
        {
            var overloads = MembersOf(part.Type).Where(each => each.Name == name && IsPublic(each)).ToList();
            if (overloads.Count > 0) moved[$"{part.Name}.{name}"] = Signatures(overloads);
        }
        if (moved.Count == 0) return null;
        Scopes.Add(moved);
        return Scopes.Count - 1;
    }

    public static string Signatures(IEnumerable<ISymbol> overloads) =>
        string.Join("; ", overloads.Select(each => each is INamespaceOrTypeSymbol
            ? each.ToDisplayString() : each.ToDisplayString(Format))
            .Select(each => Regex.Replace(each, @"^(virtual|override|abstract|sealed) |(?<== default)\([^)]*\)", ""))
            .Distinct().OrderBy(each => each.Length).Take(MostOverloads));

    public static IEnumerable<ISymbol> MembersOf(ITypeSymbol type) =>
        type is null ? [] : type.GetMembers().Concat(MembersOf(type.BaseType))
            .Concat(type.TypeKind == TypeKind.Interface
            ? type.AllInterfaces.SelectMany(each => each.GetMembers()) : []);

    public static bool IsPublic(ISymbol symbol) => symbol.DeclaredAccessibility == Accessibility.Public;

    static bool IsUniversal(ITypeSymbol type) =>
        type?.SpecialType is SpecialType.System_Object or SpecialType.System_Enum or SpecialType.System_ValueType;

    static IEnumerable<INamedTypeSymbol> TypesIn(INamespaceSymbol space) =>
        space.GetTypeMembers().Concat(space.GetNamespaceMembers().SelectMany(TypesIn));

    static Version VersionOf(Library library) => AssemblyName.GetAssemblyName(library.Path).Version;
}
