package mazestack;

import java.lang.reflect.*;
import java.util.*;

/** Between JSON and the types that a program uses. */
final class Values {
    private static final Set<Type> NUMBERS = Set.of(int.class, Integer.class, long.class, short.class, byte.class, double.class);

    static Class<?> classOf(Type type) {
        return type instanceof ParameterizedType ? classOf(((ParameterizedType) type).getRawType()) : type instanceof Class ? (Class<?>) type : Object.class;
    }

    /** What an array, a list or a string holds, and null for any other type. */
    private static Type itemOf(Type type) {
        if (type == String.class) return char.class;
        if (classOf(type).isArray()) return classOf(type).getComponentType();
        boolean isList = type instanceof ParameterizedType && List.class.isAssignableFrom(classOf(type));
        return isList ? ((ParameterizedType) type).getActualTypeArguments()[0] : null;
    }

    private static Constructor<?> cellMaker(Type type, int count) {
        return Arrays.stream(classOf(type).getDeclaredConstructors())
            .filter(maker -> maker.getParameterCount() >= count && Arrays.stream(maker.getParameterTypes()).limit(count).allMatch(NUMBERS::contains))
            .min(Comparator.comparingInt(Constructor::getParameterCount)).orElse(null);
    }

    static Map<String, Object> slot(String name, Type type) {
        int depth = 0;
        Type item = type;
        for (; itemOf(item) != null; item = itemOf(item)) depth++;
        String holds = NUMBERS.contains(item) ? "number" : item == boolean.class || item == Boolean.class ? "boolean" : item == char.class || item == Character.class ? "character" : null;
        boolean isOfStrings = type.getTypeName().matches(".*String\\[\\]\\[\\]");
        if (depth > 1 && holds != null) return Json.map("name", name, "kind", "grid", "depth", isOfStrings ? 2 : depth, "holds", holds);
        boolean isCell = depth == 1 ? NUMBERS.contains(item) : depth == 0 && cellMaker(type, 2) != null;
        if (isCell && depth == 0) return Json.map("name", name, "kind", "cell", "type", classOf(type).getSimpleName());
        return Json.map("name", name, "kind", NUMBERS.contains(type) ? "number" : isCell ? "cell" : "other");
    }

    static Object make(Object json, Type type) throws ReflectiveOperationException {
        Class<?> wanted = classOf(type);
        if (json instanceof String) return wanted == String.class ? json : (Object) ((String) json).charAt(0);
        if (!(json instanceof List)) return wanted == byte.class ? (Object) ((Integer) json).byteValue() : wanted == short.class ? (Object) ((Integer) json).shortValue() : json;
        List<?> items = (List<?>) json;
        if (wanted == String.class) return String.join("", items.toArray(new String[0]));
        if (itemOf(type) == null) {
            Constructor<?> maker = cellMaker(type, items.size());
            if (maker == null) throw new IllegalArgumentException(wanted.getSimpleName() + " is not made of " + items.size() + " numbers");
            maker.trySetAccessible();
            Object[] args = Arrays.copyOf(items.toArray(), maker.getParameterCount());
            // A node's distance or parent.
            for (int i = items.size(); i < args.length; i++) args[i] = Array.get(Array.newInstance(maker.getParameterTypes()[i], 1), 0);
            return maker.newInstance(args);
        }
        List<Object> made = wanted == LinkedList.class ? new LinkedList<>() : new ArrayList<>();
        for (Object item : items) made.add(make(item, itemOf(type)));
        if (!wanted.isArray()) return made;
        Object array = Array.newInstance(wanted.getComponentType(), made.size());
        for (int i = 0; i < made.size(); i++) Array.set(array, i, made.get(i));
        return array;
    }

    private static Map<String, Object> fieldsOf(Object value) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Field field : value.getClass().getDeclaredFields()) {
            try {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) fields.put(field.getName(), field.get(value));
            } catch (IllegalAccessException impossible) {
                throw new IllegalStateException(impossible);
            }
        }
        return fields;
    }

    /** A solver may return the last node, with the path in its parents. */
    static Object chainFrom(Object node) {
        if (node == null || Arrays.stream(node.getClass().getDeclaredFields()).noneMatch(field -> field.getType() == node.getClass() && !Modifier.isStatic(field.getModifiers()))) return node;
        LinkedList<Object> chain = new LinkedList<>();
        for (Object at = node; at != null && chain.size() < 100_000; ) {
            chain.addFirst(at);
            at = fieldsOf(at).values().stream().filter(node.getClass()::isInstance).findFirst().orElse(null);
        }
        return chain;
    }

    /** A value as JSON can hold it. Of a list past `longest`, the first and the last item stay. */
    static Object plain(Object value, int depth, int longest) {
        if (value instanceof Optional) return plain(((Optional<?>) value).orElse(null), depth, longest);
        if (value instanceof OptionalInt) return ((OptionalInt) value).orElse(-1);
        if (value instanceof Number) return Math.min(((Number) value).longValue(), 1L << 53);
        if (value == null || value instanceof Boolean) return value;
        if (value instanceof CharSequence || value instanceof Character || value instanceof Enum) return value.toString();
        if (depth == 0) return null;
        if (value instanceof Collection || value.getClass().isArray()) {
            Object array = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
            int length = Array.getLength(array);
            List<Object> items = new ArrayList<>();
            for (int i = 0; i < length; i += length > longest ? length - 1 : 1) items.add(plain(Array.get(array, i), depth - 1, longest));
            return items;
        }
        Map<String, Object> fields = fieldsOf(value);
        fields.replaceAll((name, field) -> plain(field, depth - 1, longest));
        return fields;
    }
}
