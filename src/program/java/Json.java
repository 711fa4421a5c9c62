package mazestack;

import java.util.*;
import java.util.regex.*;

/** As much of JSON as the protocol uses. The JDK has no parser for it. */
final class Json {
    private static final Pattern TOKEN = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|[-\\w.]+|[\\[\\]{}]");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(u....|.)");
    private static final Object CLOSE = new Object();

    static Object parse(String text) {
        return next(TOKEN.matcher(text));
    }

    private static Object next(Matcher tokens) {
        tokens.find();
        String token = tokens.group();
        if (token.equals("]") || token.equals("}")) return CLOSE;
        if (token.equals("[") || token.equals("{")) {
            List<Object> items = new ArrayList<>();
            for (Object item = next(tokens); item != CLOSE; item = next(tokens)) items.add(item);
            return token.equals("[") ? items : map(items.toArray());
        }
        if (token.startsWith("\"")) return ESCAPE.matcher(token.substring(1, token.length() - 1)).replaceAll(Json::unescape);
        return token.equals("null") ? null : token.matches("true|false") ? (Object) Boolean.valueOf(token) : Integer.valueOf(token);
    }

    private static String unescape(MatchResult match) {
        String code = match.group(1);
        int named = "nrtbf".indexOf(code);
        char meant = code.length() > 1 ? (char) Integer.parseInt(code.substring(1), 16) : named < 0 ? code.charAt(0) : "\n\r\t\b\f".charAt(named);
        return Matcher.quoteReplacement(String.valueOf(meant));
    }

    /** Of keys and values in turn. */
    static Map<String, Object> map(Object... parts) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < parts.length; i += 2) map.put((String) parts[i], parts[i + 1]);
        return map;
    }

    static String write(Object value) {
        if (value instanceof Collection) {
            StringJoiner items = new StringJoiner(",", "[", "]");
            for (Object item : (Collection<?>) value) items.add(write(item));
            return items.toString();
        }
        if (value instanceof Map) {
            StringJoiner items = new StringJoiner(",", "{", "}");
            ((Map<?, ?>) value).forEach((key, item) -> items.add(write(String.valueOf(key)) + ":" + write(item)));
            return items.toString();
        }
        if (!(value instanceof String)) return String.valueOf(value);
        StringBuilder text = new StringBuilder("\"");
        for (char each : ((String) value).toCharArray()) {
            text.append(each < ' ' || each > '~' || each == '"' || each == '\\' ? String.format("\\u%04x", (int) each) : each);
        }
        return text + "\"";
    }
}
