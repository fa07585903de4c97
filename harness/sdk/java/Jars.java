import java.io.IOException;
import java.nio.file.Path;
import java.util.*;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;

/** Which package holds each top-level class, from the names in the jars. */
final class Jars {

    record Release(String name, String version, boolean isNamed) {}

    static final Release JDK = new Release("JDK", String.valueOf(Runtime.version().feature()), true);
    private static final Pattern CLASS_FILE = Pattern.compile("(?:\\w+/)+\\w+\\.class");
    private static final Pattern NAME_OF_SEVERAL_WORDS = Pattern.compile("(?<![\\w.])[A-Z]\\w*[a-z]\\w*[A-Z]\\w*");
    private static final List<String> USUAL_PACKAGES = List.of(
        "java.lang",
        "java.util",
        "java.util.concurrent",
        "java.util.function",
        "java.util.stream",
        "java.io",
        "java.nio",
        "java.nio.file",
        "java.time",
        "java.time.format",
        "java.net",
        "java.net.http",
        "java.sql",
        "java.math"
    );

    final List<Path> paths = new ArrayList<>();
    private final Map<String, Release> classes = new HashMap<>();
    private final Map<String, Set<String>> namedPackages = new TreeMap<>();
    private final Map<String, List<String>> namedClasses = new HashMap<>();

    void add(Path jar, Release release) throws IOException {
        paths.add(jar);
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            zip.stream()
                .map(entry -> entry.getName())
                .filter(CLASS_FILE.asMatchPredicate())
                .forEach(entry -> {
                    String name = entry.substring(0, entry.length() - ".class".length()).replace('/', '.');
                    classes.putIfAbsent(name, release);
                    if (!release.isNamed) return;
                    namedPackages.computeIfAbsent(qualifier(name), key -> new TreeSet<>()).add(name);
                    if (!name.matches(".*\\.(implementation|internal|impl|shaded)\\..*")) {
                        namedClasses.computeIfAbsent(simpleName(name), key -> new ArrayList<>()).add(name);
                    }
                });
        }
    }

    /** The JDK counts only where the skill names no package: the reader's may be newer than this one. */
    Release releaseOf(String topLevelClass) {
        return paths.isEmpty() && topLevelClass.startsWith("java.") ? JDK : classes.get(topLevelClass);
    }

    Release releaseOfPackage(String name) {
        if (paths.isEmpty()) return name.startsWith("java.") ? JDK : null;
        return namedPackages.containsKey(name) ? classes.get(namedPackages.get(name).iterator().next()) : null;
    }

    Set<String> packages() {
        return namedPackages.keySet();
    }

    List<String> classesCalled(String simpleName) {
        return namedClasses.getOrDefault(simpleName, List.of());
    }

    /** Snippets leave out their imports. A class is taken to be the SDK's if nothing else could be meant. */
    String withImports(String text) {
        StringBuilder imports = new StringBuilder("import java.util.*; import java.io.*; import java.time.*;");
        boolean hasOtherWildcard = Pattern.compile("import\\s+(?!java\\.)([\\w.]+)\\.\\*")
            .matcher(text)
            .results()
            .anyMatch(found -> !namedPackages.containsKey(found.group(1)));
        for (String name : NAME_OF_SEVERAL_WORDS.matcher(text)
            .results()
            .map(MatchResult::group)
            .collect(Collectors.toSet())) {
            if (hasOtherWildcard || classesCalled(name).size() != 1 || isInJdk(name)) continue;
            Pattern declared = Pattern.compile(
                "\\b(import\\s[\\w.\\s]+\\.|(class|interface|enum|record)\\s+)" + name + "\\b"
            );
            if (!declared.matcher(text).find()) imports
                .append(" import ")
                .append(classesCalled(name).get(0))
                .append(';');
        }
        int endOfLine = text.indexOf('\n');
        return text.substring(0, endOfLine) + imports + text.substring(endOfLine);
    }

    private static boolean isInJdk(String name) {
        return USUAL_PACKAGES.stream().anyMatch(
            each ->
                ClassLoader.getPlatformClassLoader().getResource(each.replace('.', '/') + "/" + name + ".class") != null
        );
    }

    static String qualifier(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }

    static String simpleName(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
