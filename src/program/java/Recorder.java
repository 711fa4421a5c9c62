package mazestack;

import java.util.*;

/** What a rewritten program reports to, during one call. */
public final class Recorder {
    /** An Error, so that it passes through a program's `catch (Exception e)`. */
    static final class Halt extends Error {
        Halt(String kind) {
            super(kind);
        }
    }

    static int steps, maxSteps, maxEvents;
    static List<Object> events;
    static Map<String, Object> sizes;
    private static Map<Object, Integer> containers;

    static void begin(int stepLimit, int eventLimit) {
        steps = 0;
        maxSteps = stepLimit;
        maxEvents = eventLimit;
        events = new ArrayList<>();
        sizes = new HashMap<>();
        containers = new IdentityHashMap<>();
    }

    public static void step() {
        if (++steps > maxSteps) throw new Halt("endless");
    }

    public static int size(String name, int own) {
        return (Integer) sizes.getOrDefault(name, own);
    }

    public static <Item> Item note(String kind, Object container, int line, int column, Item item) {
        if (events.size() >= maxEvents) return item;
        containers.putIfAbsent(container, containers.size() + 1);
        events.add(Arrays.asList(kind, line, column, containers.get(container), Values.plain(item, 3, 6)));
        return item;
    }
}
