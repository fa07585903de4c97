using System.Text.Json.Serialization;

record Problem(string Mistake, string Name)
{
    public int Block { get; init; }
    public int Line { get; init; }
    public int Column { get; init; }
    public string Package { get; init; }
    public string Version { get; init; }
    public string Owner { get; init; }
    public int? Scope { get; init; }
    public string Signature { get; init; }
    public string Note { get; init; }
    [JsonPropertyName("may_run")] public bool MayRun { get; init; }
}

/// Of Roslyn's diagnostics, those about a name or a call that a package lacks. All others are dropped.
class Problems
{
    static readonly Regex Word = new("[A-Z]+[a-z0-9]*");

    readonly string unit;
    readonly int block;
    readonly Libraries libraries;
    readonly SemanticModel model;
    readonly List<(string Id, SyntaxNode Node)> diagnostics;
    readonly List<Problem> found = [];

    public Problems(string unit, int block, Libraries libraries)
    {
        (this.unit, this.block, this.libraries) = (unit, block, libraries);
        var tree = CSharpSyntaxTree.ParseText(unit, Units.Options);
        model = libraries.Empty.AddSyntaxTrees(tree).GetSemanticModel(tree);
        diagnostics = [.. model.GetDiagnostics().Where(each => each.Location.IsInSource)
            .Select(each =>
            (each.Id, tree.GetRoot().FindNode(each.Location.SourceSpan, getInnermostNodeForTie: true)))];
    }

    IEnumerable<SyntaxNode> Unresolved =>
        diagnostics.Where(each => each.Id is "CS0246" or "CS0234" or "CS0103").Select(each => each.Node);

    bool UsesOtherPackages => Unresolved.Any(node => node.FirstAncestorOrSelf<UsingDirectiveSyntax>() != null);

    bool IsPartOfAProject =>
        model.SyntaxTree.GetRoot().ChildNodes().OfType<BaseNamespaceDeclarationSyntax>().Any() && Unresolved.Any();

    bool IsDeclaredEarlier(string name) => unit.Contains($" own:{name} ");

    /// Snippets leave out their usings. A type is taken to be the SDK's if nothing else could be meant.
    public string GuessedUsings()
    {
        if (IsPartOfAProject) return "";
        var names = Unresolved.OfType<IdentifierNameSyntax>().Select(each => each.Identifier.Text).Distinct();
        var types = names.Where(name => Word.Count(name) > 1 && !IsDeclaredEarlier(name))
            .Select(name => libraries.TypesCalled(name).ToList())
            .Where(each => each is [{ Arity: 0 } type] && libraries.Named(type) is { IsBase: false })
            .Select(each => each[0]);
        return string.Concat(types.Select(type => $"#line hidden\nusing {type.Name} = global::{type};\n"));
    }

    public List<Problem> Find()
    {
        foreach (var (id, node) in diagnostics)
        {
            var name = node as SimpleNameSyntax ?? (node as MemberBindingExpressionSyntax)?.Name;
            if (id is "CS1061" or "CS0117" or "CS0426" or "CS0122" && name != null) MissingMember(name);
            else if (id is "CS0234" && (name ?? (node as MemberAccessExpressionSyntax)?.Name) is { } inNamespace)
                MissingInNamespace(inNamespace);
            else if (id is "CS0246" && name != null) UnknownType(name);
            else if (id is "CS1739" or "CS7036" or "CS1501" or "CS1729") BadCall(node, id is "CS1739" ? name : null);
            else if (id is "CS0612" or "CS0618" or "CS0619") Deprecated(node);
        }
        return found;
    }

    void MissingMember(SimpleNameSyntax node)
    {
        var name = node.Identifier.Text;
        SyntaxNode receiver = node.Parent switch
        {
            MemberAccessExpressionSyntax access when access.Name == node => access.Expression,
            QualifiedNameSyntax qualified when qualified.Right == node => qualified.Left,
            MemberBindingExpressionSyntax => node.Ancestors().OfType<ConditionalAccessExpressionSyntax>()
                .First(each => each.WhenNotNull.Span.Contains(node.Span)).Expression,
            AssignmentExpressionSyntax { Parent: InitializerExpressionSyntax initializer } pair
                when pair.Left == node => initializer.Parent as BaseObjectCreationExpressionSyntax,
            _ => null,
        };
        if (receiver is null
            || model.GetTypeInfo(receiver).Type is not INamedTypeSymbol { TypeKind: not TypeKind.Error } type) return;
        var members = Libraries.MembersOf(type).ToList();
        // `Thing?` is taken for a Nullable where `Thing` is unknown, and an unknown base may have any member.
        var isPartlyKnown = type.OriginalDefinition.SpecialType == SpecialType.System_Nullable_T
            || members.Any(each => each.ContainingType.BaseType?.TypeKind == TypeKind.Error);
        if (isPartlyKnown || members.Any(each => each.Name == name && Libraries.IsPublic(each))) return;
        // A dependency's type counts where one of the SDK's own methods returned it.
        var isFromSdk = receiver is InvocationExpressionSyntax
            && libraries.Named(model.GetSymbolInfo(receiver).Symbol) != null;
        var library = libraries.Named(type)
            ?? (isFromSdk && libraries.Of(type) is { IsBase: false, Package: not null } other ? other : null);
        if (library is null || IsGuessed(receiver)) return;

        // A method on an instance may be an extension, from the reader's project or from a package that is not here.
        var mayBeExtension = node.Parent.Parent is InvocationExpressionSyntax
            && model.GetSymbolInfo(receiver).Symbol is not ITypeSymbol;
        if (mayBeExtension && (libraries.HasExtension(name) || IsDeclaredEarlier(name)
            || Regex.IsMatch(unit, $@"\b{name}(<[^(]*>)?\(\s*this\b"))) return;
        var isUnsure = mayBeExtension
            && (MayBeExtended(library) || type.TypeKind == TypeKind.Interface && library.IsBase);
        if (isUnsure && library.IsBase) return;
        var scope = libraries.ScopeOfMoved(name, members) ?? libraries.Scope(type.ToString(), members);
        Report(node, library, new("member", name) { Owner = type.Name, Scope = scope, MayRun = isUnsure });
    }

    bool MayBeExtended(Library library) => UsesOtherPackages || library.IsBase && IsPartOfAProject;

    /// Whether a value comes from a call that did not bind, so that Roslyn guessed its type.
    bool IsGuessed(SyntaxNode node, int steps = 30)
    {
        if (node is InvocationExpressionSyntax call && model.GetSymbolInfo(call).Symbol is null)
        {
            var receiver = (call.Expression as MemberAccessExpressionSyntax)?.Expression;
            var results = model.GetMemberGroup(call.Expression)
                .Select(each => (each as IMethodSymbol)?.ReturnType.ToString());
            if (results.Distinct().Count() != 1) return true;
            if (receiver != null && model.GetTypeInfo(receiver).Type is null or IErrorTypeSymbol) return true;
        }
        var source = node switch
        {
            IdentifierNameSyntax =>
                model.GetSymbolInfo(node).Symbol?.DeclaringSyntaxReferences.FirstOrDefault()?.GetSyntax(),
            VariableDeclaratorSyntax { Parent: VariableDeclarationSyntax { Type.IsVar: true } } each =>
                each.Initializer?.Value,
            ForEachStatementSyntax { Type.IsVar: true } each => each.Expression,
            InvocationExpressionSyntax each => each.Expression,
            MemberAccessExpressionSyntax each => each.Expression,
            ElementAccessExpressionSyntax each => each.Expression,
            AwaitExpressionSyntax each => each.Expression,
            ParenthesizedExpressionSyntax each => each.Expression,
            _ => null,
        };
        return source != null && steps > 0 && IsGuessed(source, steps - 1);
    }

    void MissingInNamespace(SimpleNameSyntax node)
    {
        var left = (node.Parent as QualifiedNameSyntax)?.Left
            ?? (node.Parent as MemberAccessExpressionSyntax)?.Expression;
        if (left is null || model.GetSymbolInfo(left).Symbol is not INamespaceSymbol space) return;
        var library = space.GetTypeMembers().Select(libraries.Named).FirstOrDefault(each => each is { IsBase: false });
        var (name, scope) = (node.Identifier.Text, space.ToString());
        var isType = node.Parent is QualifiedNameSyntax
            { Parent: not (QualifiedNameSyntax or UsingDirectiveSyntax { Alias: null, StaticKeyword.RawKind: 0 }) };
        // Another package may add a namespace below the SDK's own, and always does beside it.
        if (library is null || !isType && !scope.StartsWith(library.Package, StringComparison.OrdinalIgnoreCase))
            return;
        Report(node, library,
            new("name", name) { Owner = scope, Scope = libraries.Scope(scope, space.GetMembers()), MayRun = !isType });
    }

    /// It may be the reader's own. Only a name built like the SDK's, as `BlobMagicOptions` is, gets a warning.
    void UnknownType(SimpleNameSyntax node)
    {
        var name = node.Identifier.Text;
        var words = Word.Matches(name);
        if (words.Count < 2 || UsesOtherPackages || IsPartOfAProject || IsDeclaredEarlier(name)
            || libraries.TypesCalled(name).Any()) return;
        var like = libraries.PackageTypes.FirstOrDefault(each => each.Name.StartsWith(words[0].Value)
            && each.Name.EndsWith(words[^1].Value));
        if (like != null) Report(node, libraries.Of(like),
            new("unseen", name) { Scope = libraries.Scope("", libraries.PackageTypes) });
    }

    void BadCall(SyntaxNode node, SimpleNameSyntax keyword)
    {
        var call = node.AncestorsAndSelf()
            .FirstOrDefault(each => each is InvocationExpressionSyntax or BaseObjectCreationExpressionSyntax);
        var arguments = (call as InvocationExpressionSyntax)?.ArgumentList
            ?? (call as BaseObjectCreationExpressionSyntax)?.ArgumentList;
        if (call is null || Regex.IsMatch(arguments?.ToString() ?? "", @"/[*/].*\.\.\.|[(,]\s*/\*[^/]*\*/\s*\)"))
            return;
        var candidates = call is InvocationExpressionSyntax invocation
            ? model.GetMemberGroup(invocation.Expression) : model.GetSymbolInfo(call).CandidateSymbols;
        var overloads = candidates.OfType<IMethodSymbol>().Where(Libraries.IsPublic).ToList();
        if (overloads.Count == 0 || overloads.Any(each => libraries.Named(each) is null)) return;
        var (first, given) = (overloads[0], arguments?.Arguments ?? default);
        var receiver = ((call as InvocationExpressionSyntax)?.Expression as MemberAccessExpressionSyntax)?.Expression;
        var isOnInstance = receiver != null && model.GetSymbolInfo(receiver).Symbol is not ITypeSymbol;
        if (isOnInstance && (first.IsStatic || IsGuessed(receiver))) return;
        var hasHiddenExtension = !first.IsExtensionMethod && libraries.HasExtension(first.Name)
            && libraries.Of(first).IsBase;
        var mayHaveOtherOverloads = isOnInstance && (MayBeExtended(libraries.Of(first)) || hasHiddenExtension);
        if (mayHaveOtherOverloads && libraries.Of(first).IsBase) return;

        var owner = first.MethodKind == MethodKind.Constructor ? first.ContainingType.Name : first.Name;
        var problem = new Problem("call", owner) { Owner = first.ContainingType.Name,
            Signature = Libraries.Signatures(overloads), MayRun = mayHaveOtherOverloads };
        var parameters = overloads.SelectMany(each => each.Parameters).ToList();
        if (keyword != null && !parameters.Any(each => each.Name == keyword.Identifier.Text))
        {
            var scope = libraries.Scope($"{first}()", parameters);
            problem = problem with { Mistake = "keyword", Name = keyword.Identifier.Text, Owner = owner,
                Scope = scope };
        }
        else if (keyword is null
            && overloads.Select(each => FirstMissing(each, given)).Distinct().ToList() is [{ } missing])
        {
            problem = problem with { Mistake = "argument", Name = missing, Owner = owner };
        }
        Report(node, libraries.Of(first), problem);
    }

    static string FirstMissing(IMethodSymbol method, SeparatedSyntaxList<ArgumentSyntax> given) =>
        method.Parameters.Skip(given.Count(each => each.NameColon is null))
            .FirstOrDefault(parameter => !parameter.IsOptional && !parameter.IsParams
            && !given.Any(each => each.NameColon?.Name.Identifier.Text == parameter.Name))?.Name;

    void Deprecated(SyntaxNode node)
    {
        var symbol = model.GetSymbolInfo(node).Symbol;
        var mark = symbol?.GetAttributes()
            .FirstOrDefault(each => each.AttributeClass?.Name == nameof(ObsoleteAttribute));
        if (mark is null) return;
        var name = symbol is IMethodSymbol { MethodKind: MethodKind.Constructor }
            ? symbol.ContainingType.Name : symbol.Name;
        var callee = (node as InvocationExpressionSyntax)?.Expression ?? node;
        var note = mark.ConstructorArguments.Select(each => each.Value).FirstOrDefault() as string;
        Report((callee as MemberAccessExpressionSyntax)?.Name ?? callee, libraries.Named(symbol),
            new("deprecated", name) { Note = note });
    }

    void Report(SyntaxNode node, Library library, Problem problem)
    {
        if (library is null || model.SyntaxTree.GetLineVisibility(node.SpanStart) == LineVisibility.Hidden) return;
        var start = node.GetLocation().GetMappedLineSpan().StartLinePosition;
        found.Add(problem with { Block = block, Line = start.Line + 1, Column = start.Character + 1,
            Package = library.Package, Version = library.Version });
    }
}
