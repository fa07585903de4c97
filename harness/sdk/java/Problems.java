import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.lang.model.util.*;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Of javac's errors, those about a name or a call that a package lacks. All others are dropped. */
final class Problems extends TreePathScanner<Void, Void> {

    private static final String UNKNOWN =
        "compiler.err.(cant.resolve|doesnt.exist|invalid.mref|import.static.not.found).*";
    private static final String HIDDEN = "compiler.err.(report.access|not.def.public.cant.access)";
    private static final String MISMATCH = "compiler.err.cant.apply.(symbol|diamond).*";

    private record Span(long start, long end) {}

    private final Trees trees;
    private final Elements elements;
    private final CompilationUnitTree tree;
    private final Main.Unit unit;
    private final Jars jars;
    private final Scopes scopes;
    private final List<Object> found;
    private final Map<Span, String> errors = new HashMap<>();

    Problems(
        JavacTask task,
        CompilationUnitTree tree,
        Main.Unit unit,
        List<Diagnostic<? extends JavaFileObject>> diagnostics,
        Jars jars,
        Scopes scopes,
        List<Object> found
    ) {
        this.trees = Trees.instance(task);
        this.elements = task.getElements();
        this.tree = tree;
        this.unit = unit;
        this.jars = jars;
        this.scopes = scopes;
        this.found = found;
        for (var each : diagnostics) {
            if (each.getSource() == unit) errors.putIfAbsent(
                new Span(each.getStartPosition(), each.getEndPosition()),
                each.getCode()
            );
        }
    }

    @Override
    public Void visitImport(ImportTree node, Void unused) {
        if (!(node.getQualifiedIdentifier() instanceof MemberSelectTree select)) return null;
        String qualifier = select.getExpression().toString(),
            name = select.getIdentifier().toString();
        TypeElement owner = elements.getTypeElement(qualifier);
        boolean fails =
            has(node, UNKNOWN) || has(select, UNKNOWN) || has(select, HIDDEN) || has(select.getExpression(), UNKNOWN);
        if (!fails) deprecated(select, elements.getTypeElement(select.toString()));
        else if (owner != null) missingMember(select, name, owner, namedRelease(owner));
        else if (node.isStatic()) missingClass(
            select.getExpression(),
            Jars.qualifier(qualifier),
            Jars.simpleName(qualifier)
        );
        else missingClass(select, qualifier, name);
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree node, Void unused) {
        member(node, node.getExpression(), node.getIdentifier().toString());
        return super.visitMemberSelect(node, unused);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree node, Void unused) {
        if (node.getMode() == MemberReferenceTree.ReferenceMode.INVOKE) member(
            node,
            node.getQualifierExpression(),
            node.getName().toString()
        );
        return super.visitMemberReference(node, unused);
    }

    @Override
    public Void visitIdentifier(IdentifierTree node, Void unused) {
        Tree holder = getCurrentPath().getParentPath().getParentPath().getLeaf();
        if (
            has(node, UNKNOWN) &&
            holder instanceof AnnotationTree annotation &&
            getCurrentPath().getParentPath().getLeaf() instanceof AssignmentTree pair &&
            pair.getVariable() == node &&
            typeOf(annotation.getAnnotationType()) instanceof TypeElement owner
        ) {
            missingMember(node, node.toString(), owner, namedRelease(owner));
        }
        if (has(node, UNKNOWN)) unknownClass(node);
        if (elementOf(node) instanceof TypeElement type) deprecated(node, type);
        return null;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree node, Void unused) {
        if (
            node.getMethodSelect() instanceof MemberSelectTree select &&
            (has(select, MISMATCH) || has(node, MISMATCH)) &&
            typeOf(select.getExpression()) instanceof TypeElement owner
        ) {
            String name = select.getIdentifier().toString();
            badCall(select, name, owner, named(elements.getAllMembers(owner), name), node.getArguments().size());
        }
        return super.visitMethodInvocation(node, unused);
    }

    @Override
    public Void visitNewClass(NewClassTree node, Void unused) {
        Tree type =
            node.getIdentifier() instanceof ParameterizedTypeTree generic ? generic.getType() : node.getIdentifier();
        if (
            node.getClassBody() == null &&
            (has(node, MISMATCH) || has(node, HIDDEN)) &&
            elementOf(type) instanceof TypeElement owner
        ) {
            badCall(
                type,
                owner.getSimpleName().toString(),
                owner,
                named(owner.getEnclosedElements(), "<init>"),
                node.getArguments().size()
            );
        }
        if (!has(node, ".*") && elementOf(node) instanceof ExecutableElement constructor) deprecated(type, constructor);
        return super.visitNewClass(node, unused);
    }

    private void member(Tree node, ExpressionTree receiver, String name) {
        if (!has(node, UNKNOWN) && !has(node, HIDDEN)) {
            if (!has(node, ".*")) deprecated(node, elementOf(node));
        } else if (typeOf(receiver) instanceof TypeElement owner) {
            // A dependency's type counts where one of the SDK's own methods returned it.
            boolean isFromSdk = receiver instanceof MethodInvocationTree && namedRelease(elementOf(receiver)) != null;
            missingMember(node, name, owner, isFromSdk ? releaseOf(owner) : namedRelease(owner));
        } else if (Character.isUpperCase(name.charAt(0)) && receiver.toString().matches("[a-z][a-z0-9_.]*")) {
            missingClass(node, receiver.toString(), name);
        }
    }

    private void missingMember(Tree node, String name, TypeElement owner, Jars.Release release) {
        if (
            release == null ||
            (named(elements.getAllMembers(owner), name).stream().anyMatch(Scopes::isPublic) &&
                !isCallOfAField(node, owner, name))
        ) return;
        Map<String, String> moved = moved(name, owner);
        int scope = moved.isEmpty()
            ? scopes.ofElements(owner.toString(), () -> elements.getAllMembers(owner))
            : scopes.number(owner + "." + name, () -> moved);
        report(node, "member", name, release, Map.of("owner", owner.getSimpleName().toString(), "scope", scope));
    }

    /** A member may have moved to a part of its owner, as `createThread` did to `getThreads().createThread`. */
    private Map<String, String> moved(String name, TypeElement owner) {
        Map<String, String> moved = new TreeMap<>();
        for (ExecutableElement getter : ElementFilter.methodsIn(elements.getAllMembers(owner))) {
            if (!Scopes.isPublic(getter) || !getter.getParameters().isEmpty()) continue;
            if (!(getter.getReturnType() instanceof DeclaredType part) || part.getKind() != TypeKind.DECLARED) continue;
            if (namedRelease(part.asElement()) == null || namedRelease(part.asElement()) == Jars.JDK) continue;
            var overloads = named(elements.getAllMembers((TypeElement) part.asElement()), name)
                .stream()
                .filter(Scopes::isPublic)
                .toList();
            if (!overloads.isEmpty()) moved.put(getter.getSimpleName() + "()." + name, Scopes.signatures(overloads));
        }
        return moved;
    }

    /** `x.size` for `x.size()`, or the reverse. */
    private boolean isCallOfAField(Tree node, TypeElement owner, String name) {
        if (!(node instanceof MemberSelectTree) || getCurrentPath().getLeaf() != node) return false;
        boolean isCalled =
            getCurrentPath().getParentPath().getLeaf() instanceof MethodInvocationTree call &&
            call.getMethodSelect() == node;
        return named(elements.getAllMembers(owner), name)
            .stream()
            .noneMatch(each -> each instanceof ExecutableElement == isCalled);
    }

    private void missingClass(Tree node, String packageName, String name) {
        // A name of one word, such as `Strings`, is too common to show that a class has moved.
        List<String> elsewhere = name.matches(".*[a-z].*[A-Z].*") ? jars.classesCalled(name) : List.of();
        Map<String, Object> details = new HashMap<>();
        if (!elsewhere.isEmpty()) details.put("signature", "import " + elsewhere.get(0) + ";");
        PackageElement existing = elements.getPackageElement(packageName);
        if (existing != null && !existing.getEnclosedElements().isEmpty()) {
            if (elsewhere.isEmpty()) details.put(
                "scope",
                scopes.ofElements(packageName, existing::getEnclosedElements)
            );
            details.put("owner", packageName);
            if (!name.equals("*")) report(node, "name", name, jars.releaseOfPackage(packageName), details);
            return;
        }
        String parent = packageName;
        while (!parent.isEmpty() && jars.releaseOfPackage(parent) == null) parent = Jars.qualifier(parent);
        if (elsewhere.isEmpty()) {
            // Another artifact may add a package below the SDK's own.
            details.put("may_run", true);
            details.put("scope", scopes.ofNames(jars.packages()));
        }
        report(node, "module", packageName, jars.releaseOfPackage(parent), details);
    }

    /** It may be the reader's own. Only a name like those of a package imported with `*` gets a warning. */
    private void unknownClass(IdentifierTree node) {
        String name = node.toString();
        String[] words = name.split("(?<=[a-z0-9])(?=[A-Z])");
        List<String> imports = tree
            .getImports()
            .stream()
            .map(each -> each.getQualifiedIdentifier().toString())
            .toList();
        boolean isKnown =
            !jars.classesCalled(name).isEmpty() || imports.stream().anyMatch(each -> each.endsWith("." + name));
        if (words.length < 2 || isKnown || !tree.getPackageName().toString().matches("block\\d+")) return;
        for (String each : imports) {
            Jars.Release release = each.endsWith(".*") ? jars.releaseOfPackage(Jars.qualifier(each)) : null;
            PackageElement home =
                release == null || release == Jars.JDK ? null : elements.getPackageElement(Jars.qualifier(each));
            if (home == null) continue;
            var names = home
                .getEnclosedElements()
                .stream()
                .map(type -> type.getSimpleName().toString());
            if (names.anyMatch(other -> other.startsWith(words[0]) && other.endsWith(words[words.length - 1]))) {
                report(
                    node,
                    "unseen",
                    name,
                    release,
                    Map.of("scope", scopes.ofElements(home.toString(), home::getEnclosedElements))
                );
                return;
            }
        }
    }

    /** Only the number of arguments counts: their types may rest on what a snippet leaves out. */
    private void badCall(Tree node, String name, TypeElement owner, List<Element> members, int given) {
        List<ExecutableElement> overloads = members
            .stream()
            .filter(Scopes::isPublic)
            .filter(ExecutableElement.class::isInstance)
            .map(ExecutableElement.class::cast)
            .toList();
        if (
            overloads
                .stream()
                .anyMatch(each ->
                    each.isVarArgs() ? given >= each.getParameters().size() - 1 : given == each.getParameters().size()
                )
        ) return;
        Tree call = getCurrentPath().getLeaf();
        if (
            unit.text
                .substring((int) spanOf(node).end, (int) spanOf(call).end)
                .matches("(?s).*(/[*/][^\\n]*\\.\\.\\.|[(,]\\s*/\\*[^/]*\\*/\\s*\\)).*")
        ) return;
        Map<String, Object> details = new HashMap<>(Map.of("owner", owner.getSimpleName().toString()));
        if (!overloads.isEmpty()) details.put("signature", Scopes.signatures(overloads));
        boolean isShort = overloads.size() == 1 && overloads.get(0).getParameters().size() > given;
        String missing = isShort ? overloads.get(0).getParameters().get(given).getSimpleName().toString() : "";
        if (missing.matches("|arg\\d+")) {
            report(node, "call", name, namedRelease(owner), details);
        } else {
            details.put("owner", name);
            report(node, "argument", missing, namedRelease(owner), details);
        }
    }

    private void deprecated(Tree node, Element element) {
        if (
            element == null ||
            element instanceof PackageElement ||
            namedRelease(element) == null ||
            !elements.isDeprecated(element)
        ) return;
        boolean constructs = element.getKind() == ElementKind.CONSTRUCTOR;
        String name = (constructs ? element.getEnclosingElement() : element).getSimpleName().toString();
        report(
            node,
            "deprecated",
            name,
            namedRelease(element),
            constructs ? Map.of("note", Scopes.signatures(List.of(element))) : Map.of()
        );
    }

    private void report(Tree node, String mistake, String name, Jars.Release release, Map<String, Object> details) {
        int end = (int) spanOf(node).end;
        if (release == null || end <= 0) return;
        int line = Integer.parseInt(unit.origins[(int) tree.getLineMap().getLineNumber(end - 1) - 1]);
        int lineStart = unit.text.lastIndexOf('\n', end - 1) + 1;
        if (line == 0) return;
        Map<String, Object> problem = new HashMap<>(details);
        problem.putAll(
            Map.of(
                "block",
                unit.block,
                "line",
                line,
                "column",
                Math.max(unit.text.lastIndexOf(name, end - 1) - lineStart, 0) + 1,
                "mistake",
                mistake,
                "name",
                name,
                "package",
                release.name(),
                "version",
                release.version()
            )
        );
        found.add(problem);
    }

    private Span spanOf(Tree node) {
        SourcePositions positions = trees.getSourcePositions();
        return new Span(positions.getStartPosition(tree, node), positions.getEndPosition(tree, node));
    }

    private boolean has(Tree node, String codes) {
        String code = errors.get(spanOf(node));
        return code != null && code.matches(codes);
    }

    private Element elementOf(Tree node) {
        return trees.getElement(new TreePath(getCurrentPath(), node));
    }

    private Element typeOf(Tree node) {
        TypeMirror type = trees.getTypeMirror(new TreePath(getCurrentPath(), node));
        return type != null && type.getKind() == TypeKind.DECLARED ? ((DeclaredType) type).asElement() : null;
    }

    private Jars.Release releaseOf(Element element) {
        while (element != null && !(element.getEnclosingElement() instanceof PackageElement))
            element = element.getEnclosingElement();
        return element == null ? null : jars.releaseOf(element.toString());
    }

    private Jars.Release namedRelease(Element element) {
        Jars.Release release = releaseOf(element);
        return release != null && release.isNamed() ? release : null;
    }

    private static List<Element> named(List<? extends Element> members, String name) {
        return members
            .stream()
            .filter(each -> each.getSimpleName().contentEquals(name))
            .map(Element.class::cast)
            .toList();
    }
}
