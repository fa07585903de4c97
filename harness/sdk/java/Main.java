import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.stream.Collectors;
import javax.tools.*;

/** Reads `job` and writes `report.json`; see ../compilers.py. No class of a package is ever loaded. */
public class Main {

    static final List<String> OPTIONS = List.of(
        "-proc:none",
        "-parameters",
        "-nowarn",
        "-Xmaxerrs",
        "100000",
        "-XDshould-stop.ifError=ATTR"
    );

    static final class Unit extends SimpleJavaFileObject {

        final int block;
        final String text;
        final String[] origins;

        Unit(int block, String text, String[] origins) {
            super(URI.create("answer:///Block" + block + ".java"), Kind.SOURCE);
            this.block = block;
            this.text = text;
            this.origins = origins;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }
    }

    public static void main(String[] arguments) throws IOException {
        Iterator<String> job = List.of(Files.readString(Path.of("job")).split("\0", -1)).iterator();
        Jars jars = new Jars();
        for (int left = Integer.parseInt(job.next()); left > 0; left--) {
            jars.add(Path.of(job.next()), new Jars.Release(job.next(), job.next(), Boolean.parseBoolean(job.next())));
        }
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, null);
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, jars.paths);
        files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
        // Without a path of its own, javac starts the plugins that it finds on the class path, despite -proc:none.
        files.setLocationFromPaths(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.of());

        List<Object> programs = new ArrayList<>();
        Scopes scopes = new Scopes();
        for (int left = Integer.parseInt(job.next()); left > 0; left--) {
            List<Unit> units = new ArrayList<>();
            for (int block = 0, count = Integer.parseInt(job.next()); block < count; block++) {
                String text = job.next();
                String[] origins = job.next().split(" ");
                units.add(new Unit(block, Boolean.parseBoolean(job.next()) ? jars.withImports(text) : text, origins));
            }
            programs.add(check(compiler, files, units, jars, scopes));
        }
        Files.writeString(Path.of("report.json"), json(Map.of("programs", programs, "scopes", scopes.all)));
    }

    static Object check(JavaCompiler compiler, JavaFileManager files, List<Unit> units, Jars jars, Scopes scopes) {
        List<Object> problems = new ArrayList<>();
        if (units.isEmpty()) return Map.of("problems", problems);
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        var task = (JavacTask) compiler.getTask(Writer.nullWriter(), files, diagnostics, OPTIONS, null, units);
        String skipped = null;
        try {
            Iterable<? extends CompilationUnitTree> trees = task.parse();
            task.analyze();
            Iterator<Unit> unit = units.iterator();
            for (CompilationUnitTree tree : trees) {
                new Problems(task, tree, unit.next(), diagnostics.getDiagnostics(), jars, scopes, problems).scan(
                    tree,
                    null
                );
            }
            for (var each : diagnostics.getDiagnostics()) {
                boolean isTooNew =
                    each.getCode().equals("compiler.err.cant.access") &&
                    each.getMessage(Locale.ROOT).contains("wrong version");
                if (isTooNew) skipped = "a package needs a newer JDK than " + Jars.JDK.version();
            }
        } catch (IOException | RuntimeException | AssertionError | StackOverflowError error) {
            skipped = "javac failed on it with " + error.getClass().getSimpleName();
        }
        return skipped == null ? Map.of("problems", problems) : Map.of("problems", problems, "skipped", skipped);
    }

    static String json(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map
                .entrySet()
                .stream()
                .map(each -> json(each.getKey()) + ":" + json(each.getValue()))
                .collect(Collectors.joining(",", "{", "}"));
        }
        if (value instanceof List<?> list) return list
            .stream()
            .map(Main::json)
            .collect(Collectors.joining(",", "[", "]"));
        if (!(value instanceof String text)) return String.valueOf(value);
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replaceAll("\\p{Cntrl}", " ") + '"';
    }
}
