import java.util.*;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.lang.model.element.*;

/** The real names of a type or package, with their signatures. Each scope is reported once. */
final class Scopes {

    private static final int MOST_OVERLOADS = 4;

    final List<Map<String, String>> all = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();

    int number(String key, Supplier<Map<String, String>> names) {
        return numbers.computeIfAbsent(key, unused -> {
            all.add(names.get());
            return all.size() - 1;
        });
    }

    int ofNames(Set<String> names) {
        return number(names.toString(), () -> names.stream().collect(Collectors.toMap(name -> name, name -> "")));
    }

    int ofElements(String key, Supplier<List<? extends Element>> elements) {
        return number(key, () -> {
            Map<String, List<Element>> byName = new TreeMap<>();
            for (Element each : elements.get()) {
                if (!isPublic(each) || each.getKind() == ElementKind.CONSTRUCTOR) continue;
                if (
                    each
                        .getEnclosingElement()
                        .toString()
                        .matches("java.lang.(Object|Enum|Record|annotation.Annotation)")
                ) continue;
                byName.computeIfAbsent(each.getSimpleName().toString(), name -> new ArrayList<>()).add(each);
            }
            Map<String, String> signatures = new TreeMap<>();
            byName.forEach((name, overloads) -> signatures.put(name, signatures(overloads)));
            return signatures;
        });
    }

    static boolean isPublic(Element element) {
        return element.getModifiers().contains(Modifier.PUBLIC);
    }

    static String signatures(List<? extends Element> overloads) {
        return overloads
            .stream()
            .map(Scopes::signature)
            .distinct()
            .sorted(Comparator.comparing(String::length))
            .limit(MOST_OVERLOADS)
            .collect(Collectors.joining("; "));
    }

    private static String signature(Element element) {
        if (element instanceof TypeElement type) return type.getQualifiedName().toString();
        String text = element.asType() + " " + element.getSimpleName();
        if (element instanceof ExecutableElement method) {
            String parameters = method
                .getParameters()
                .stream()
                .map(Scopes::signature)
                .collect(Collectors.joining(", "));
            if (method.isVarArgs()) parameters = parameters.replaceFirst("\\[\\]( \\w+)$", "...$1");
            boolean constructs = method.getKind() == ElementKind.CONSTRUCTOR;
            String head = constructs
                ? "new " + method.getEnclosingElement()
                : method.getReturnType() + " " + method.getSimpleName();
            text = head + "(" + parameters + ")";
        }
        String withoutPackages = text.replaceAll("\\b([a-z]\\w*\\.)+(?=[A-Z])", "");
        return element.getModifiers().contains(Modifier.STATIC) ? "static " + withoutPackages : withoutPackages;
    }
}
