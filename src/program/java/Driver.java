package mazestack;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.regex.Pattern;

/** Answers the requests of protocol.ts for a Java program, by reflection. */
public final class Driver {
    private static final int MAX_KEPT_OUTPUT = 100_000, MAX_OUTPUT = 20_000_000;

    private static Program program;
    private static final List<Method> entries = new ArrayList<>();

    /** One request a line. The marker tells a reply from whatever else reaches standard output. */
    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream replies = System.out;
        for (String line; (line = requests.readLine()) != null; ) {
            Map<String, Object> request = map(Json.parse(line));
            List<Object> results = new ArrayList<>();
            for (Object call : (List<?>) request.getOrDefault("calls", List.of())) results.add(run(map(call)));
            replies.println("\n" + args[0] + Json.write(request.containsKey("load") ? load(map(request.get("load")), args[1]) : results));
        }
    }

    @SuppressWarnings("unchecked")
    private static Map<String, Object> map(Object json) {
        return (Map<String, Object>) json;
    }

    /** The one that takes nothing or else the one that takes a grid. Null for a static method. */
    private static Constructor<?> makerFor(Method method) {
        if (Modifier.isStatic(method.getModifiers())) return null;
        return Arrays.stream(method.getDeclaringClass().getDeclaredConstructors())
            .min(Comparator.comparingInt(maker -> maker.getParameterCount() + (maker.getParameterCount() == 0 || maker.toString().contains("[][]") ? 0 : 100))).orElse(null);
    }

    private static Object load(Map<String, Object> request, String folder) throws Exception {
        program = new Program((String) request.get("source"), folder, Pattern.compile((String) request.get("sizeNames"), Pattern.CASE_INSENSITIVE));
        List<Object> described = new ArrayList<>(), globals = new ArrayList<>();
        Map<String, Object> inventory = Json.map("entries", described, "globals", globals, "cellClasses", List.of());
        if (program.problem != null) {
            inventory.put("problem", Json.map("kind", "error", "text", program.problem.getMessage(Locale.ROOT).replaceAll("\\s+", " "), "line", program.problem.getLineNumber()));
            return inventory;
        }
        ClassLoader loader = program.freshLoader();
        for (String name : program.classes.keySet()) {
            Class<?> owner = Class.forName(name, false, loader);
            boolean needsNothing = Arrays.stream(owner.getDeclaredConstructors()).anyMatch(maker -> maker.getParameterCount() == 0);
            for (Field field : owner.getDeclaredFields()) {
                if (needsNothing || Modifier.isStatic(field.getModifiers())) globals.add(Values.slot(field.getName(), field.getGenericType()));
            }
            Method[] methods = owner.getDeclaredMethods();
            Arrays.sort(methods, Comparator.comparing(Method::toString));
            for (Method method : methods) {
                if (method.isSynthetic() || Modifier.isAbstract(method.getModifiers()) || owner.isAnonymousClass()) continue;
                List<Object> params = new ArrayList<>();
                for (Executable part : new Executable[] {makerFor(method), method}) {
                    if (part != null) for (Parameter each : part.getParameters()) params.add(Values.slot(each.getName(), each.getParameterizedType()));
                }
                entries.add(method);
                described.add(Json.map("name", owner.getSimpleName() + "." + method.getName(), "params", params, "mentions", program.mentions.getOrDefault(method.getName(), Set.of())));
            }
        }
        return inventory;
    }

    private static Object valueOf(Object argument) {
        Map<String, Object> parts = map(argument);
        return parts.getOrDefault("value", parts.getOrDefault("grid", parts.get("cell")));
    }

    private static Object[] take(Iterator<?> args, Executable taker) throws ReflectiveOperationException {
        taker.setAccessible(true);
        Object[] made = new Object[taker.getParameterCount()];
        for (int i = 0; i < made.length; i++) made[i] = Values.make(valueOf(args.next()), taker.getParameters()[i].getParameterizedType());
        return made;
    }

    private static Object invoke(Map<String, Object> call) throws ReflectiveOperationException {
        int place = (Integer) call.get("entry");
        Method known = place >= 0 ? entries.get(place) : entries.stream().filter(each -> each.getName().equals("main")).findFirst().orElseThrow(() -> new NoSuchMethodException("main"));
        Map<String, Object> globals = map(call.get("globals"));
        globals.forEach((name, argument) -> Recorder.sizes.put(name, valueOf(argument)));
        Class<?> owner = program.freshLoader().loadClass(known.getDeclaringClass().getName());
        Method method = Arrays.stream(owner.getDeclaredMethods()).filter(each -> each.toString().equals(known.toString())).findFirst().get();
        Iterator<?> args = ((List<?>) call.get("args")).iterator();
        Constructor<?> maker = makerFor(method);
        Object holder = maker == null ? null : maker.newInstance(take(args, maker));
        for (Field field : owner.getDeclaredFields()) {
            boolean isSettable = !Modifier.isFinal(field.getModifiers()) && (holder != null || Modifier.isStatic(field.getModifiers()));
            if (isSettable && globals.containsKey(field.getName()) && field.trySetAccessible()) field.set(holder, Values.make(valueOf(globals.get(field.getName())), field.getGenericType()));
        }
        method.setAccessible(true);
        Object value = method.invoke(holder, place < 0 ? new Object[] {new String[0]} : take(args, method));
        return Values.plain(Values.chainFrom(value), 4, Integer.MAX_VALUE);
    }

    private static Object run(Map<String, Object> call) {
        Recorder.begin((Integer) call.get("maxSteps"), (Integer) call.get("maxEvents"));
        ByteArrayOutputStream output = new ByteArrayOutputStream() {
            private long total;

            @Override
            public void write(byte[] bytes, int from, int length) {
                if ((total += length) > MAX_OUTPUT) throw new Recorder.Halt("output");
                if (size() > MAX_KEPT_OUTPUT) reset();
                super.write(bytes, from, length);
            }
        };
        System.setOut(new PrintStream(output, true));
        System.setIn(new ByteArrayInputStream(((String) call.get("stdin")).getBytes()));
        Map<String, Object> result = Json.map();
        try {
            result.put("value", invoke(call));
        } catch (Throwable thrown) {
            result.put("stop", stopOf(thrown));
        }
        result.putAll(Json.map("steps", Recorder.steps, "events", Recorder.events, "printed", output.size() == 0 ? List.of() : List.of(List.of(0, output.toString()))));
        return result;
    }

    private static Object stopOf(Throwable thrown) {
        if (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError) return stopOf(thrown.getCause());
        int line = Arrays.stream(thrown.getStackTrace()).filter(frame -> program.classes.containsKey(frame.getClassName())).mapToInt(StackTraceElement::getLineNumber).findFirst().orElse(0);
        String kind = thrown instanceof Recorder.Halt ? thrown.getMessage() : thrown instanceof StackOverflowError ? "recursion" : thrown instanceof OutOfMemoryError ? "memory" : "error";
        return Json.map("kind", kind, "text", thrown.getClass().getSimpleName() + (thrown.getMessage() == null ? "" : ": " + thrown.getMessage()), "line", line);
    }
}
