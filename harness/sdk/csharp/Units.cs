using System.Text;

/// Makes a compilation unit of each block of one program. A block may mix usings, types, members and statements.
/// `#line` keeps the lines of what is copied from the block; all that is added is hidden.
class Units
{
    public static readonly CSharpParseOptions Options = new(LanguageVersion.Preview);
    const string Wrapper = "class Snippet_ {";
    static readonly string[] ImplicitUsings =
        ["System", "System.Collections.Generic", "System.IO", "System.Linq", "System.Net.Http", "System.Threading",
            "System.Threading.Tasks"];

    readonly List<string> usings = [.. ImplicitUsings.Select(name => $"using {name};")];
    readonly List<LocalDeclarationStatementSyntax> declarations = [];
    readonly HashSet<string> ownNames = [];

    public string Next(string block)
    {
        var root = Parse(block);
        var statements = root.Members.OfType<GlobalStatementSyntax>().Select(each => each.Statement).ToList();
        var types = root.Members.Where(each =>
            each is BaseTypeDeclarationSyntax or DelegateDeclarationSyntax or BaseNamespaceDeclarationSyntax).ToList();
        var members = root.Members.Where(each => each is not GlobalStatementSyntax).Except(types).ToList();
        if (types is [ClassDeclarationSyntax { Identifier.Text: "Snippet_" } wrapper])
            (types, members) = ([], [.. wrapper.Members]);

        var unit = new StringBuilder("#line hidden\n");
        var own = root.Usings.Select(each => each.ToString()).ToList();
        // The files of a reply come as one block, and Roslyn skips a using that follows other code.
        usings.AddRange(Regex.Matches(block, @"(?m)^using (static )?[\w.]+;").Select(each => each.Value));
        unit.AppendJoin("\n", usings.Except(own)).Append('\n');
        foreach (var node in root.Usings.Concat<SyntaxNode>(types)) unit.Append(Copy(node));
        unit.Append(Wrapper).AppendJoin("", members.Select(Copy));
        // A local function may declare a name again, as documents often do.
        var (names, depth) = (new HashSet<string>(), 0);
        var carried = Carried(block);
        foreach (var statement in carried.Concat(statements))
        {
            var declared = statement is LocalDeclarationStatementSyntax local ? NamesIn(local).ToList() : [];
            if (depth == 0 || names.Overlaps(declared) || statement == statements.FirstOrDefault())
            {
                unit.Append($"async System.Threading.Tasks.Task<dynamic> Run{depth++}_() {{\n");
                names.Clear();
            }
            names.UnionWith(declared);
            unit.Append(carried.Contains(statement) ? $"{statement}\n" : Copy(statement));
        }
        unit.Append('}', depth + 1).Append($"\n// {string.Join(" ", ownNames.Select(name => $"own:{name}"))} \n");

        usings.AddRange(own.Select(each => Regex.Replace(each, @"^global\s+", "")).Except(usings).ToList());
        declarations.AddRange(statements.OfType<LocalDeclarationStatementSyntax>());
        ownNames.UnionWith(root.DescendantNodes().Select(each => (each as BaseTypeDeclarationSyntax)?.Identifier.Text
            ?? (each as MethodDeclarationSyntax)?.Identifier.Text).OfType<string>());
        return unit.ToString();
    }

    /// The declarations of earlier blocks that this one rests on. After two kinds of `client`, it may mean either.
    List<StatementSyntax> Carried(string block)
    {
        var wanted = WordsOf(block).ToHashSet();
        var carried = new List<StatementSyntax>();
        foreach (var declaration in Enumerable.Reverse(declarations))
        {
            var name = NamesIn(declaration).FirstOrDefault(wanted.Contains);
            if (name is null
                || declarations.Where(each => NamesIn(each).Contains(name)).DistinctBy(KindOf).Count() > 1) continue;
            wanted.Remove(name);
            wanted.UnionWith(WordsOf(declaration.ToString()).Except(NamesIn(declaration)));
            carried.Insert(0, declaration);
        }
        return carried;
    }

    static string KindOf(LocalDeclarationStatementSyntax statement) =>
        !statement.Declaration.Type.IsVar ? statement.Declaration.Type.ToString()
        : Regex.Replace(statement.Declaration.Variables[0].Initializer?.Value.ToString() ?? "",
            @"^new\s+|(?s)\s*[({].*", "");

    static IEnumerable<string> NamesIn(LocalDeclarationStatementSyntax statement) =>
        statement.Declaration.Variables.Select(each => each.Identifier.Text);

    static IEnumerable<string> WordsOf(string text) => Regex.Matches(text, @"\w+").Select(match => match.Value);

    static CompilationUnitSyntax Parse(string block)
    {
        var plain = SyntaxFactory.ParseCompilationUnit(block, options: Options);
        if (plain.Members.All(each => each is BaseTypeDeclarationSyntax or BaseNamespaceDeclarationSyntax))
            return plain;
        var hasMembers = plain.ContainsDiagnostics || plain.Members.Any(each =>
            each is BaseFieldDeclarationSyntax or BasePropertyDeclarationSyntax or BaseMethodDeclarationSyntax);
        if (!hasMembers) return plain;
        var at = plain.Usings.LastOrDefault()?.Span.End ?? 0;
        var wrapped = SyntaxFactory.ParseCompilationUnit(block.Insert(at, Wrapper) + "\n}", options: Options);
        return wrapped.ContainsDiagnostics ? plain : wrapped;
    }

    static string Copy(SyntaxNode node)
    {
        var text = node.SyntaxTree.GetText();
        var start = text.Lines.GetLinePosition(node.SpanStart);
        var column = start.Character - (text.Lines[start.Line].ToString().StartsWith(Wrapper) ? Wrapper.Length : 0);
        return $"\n#line {start.Line + 1}\n{new string(' ', column)}{node}\n#line hidden\n";
    }
}
