package mazestack;

import com.sun.source.util.*;
import java.io.*;
import java.net.URI;
import java.util.*;
import java.util.regex.Pattern;
import javax.tools.*;

/** A program, compiled in memory. Each call loads its classes afresh, so that no static field outlives it. */
final class Program {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

    final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
    Map<String, Set<String>> mentions = Map.of();
    /** Null if it compiles. */
    Diagnostic<?> problem;
    private final List<String> options;

    /** Other classes that it needs are looked for in `folder`. */
    Program(String given, String folder, Pattern sizeName) throws IOException {
        options = List.of("-parameters", "-proc:none", "-nowarn", "-sourcepath", folder, "-cp", System.getProperty("java.class.path"));
        // Code from a judge's site counts on this import.
        String source = given.replaceFirst("(?ms)^\\s*package [^;]+;|\\A(?!.*^\\s*package )", "$0import java.util.*;");
        JavacTask parser = (JavacTask) COMPILER.getTask(new StringWriter(), null, null, null, null, List.of(fileOf(source)));
        var unit = parser.parse().iterator().next();
        // A container of the program's own may not take the tracing, as when its pop returns nothing.
        for (boolean traces : new boolean[] {true, false}) {
            Rewriter rewriter = new Rewriter(source, unit, Trees.instance(parser).getSourcePositions(), sizeName, traces);
            mentions = rewriter.mentions;
            if (compile(rewriter.result())) return;
        }
        compile(source);
    }

    private static JavaFileObject fileOf(String source) {
        return new SimpleJavaFileObject(URI.create("string:///Solver.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean isLenient) {
                return source;
            }

            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
    }

    private boolean compile(String source) {
        classes.clear();
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        JavaFileManager inMemory = new ForwardingJavaFileManager<>(COMPILER.getStandardFileManager(null, null, null)) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        COMPILER.getTask(new StringWriter(), inMemory, found, options, null, List.of(fileOf(source))).call();
        problem = found.getDiagnostics().stream().filter(each -> each.getKind() == Diagnostic.Kind.ERROR).findFirst().orElse(null);
        return problem == null;
    }

    ClassLoader freshLoader() {
        return new ClassLoader(Program.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
                byte[] bytes = classes.get(name).toByteArray();
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
    }
}
