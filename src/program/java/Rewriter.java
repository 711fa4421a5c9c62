package mazestack;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import java.util.regex.Pattern;

/** Adds calls of the Recorder to a program's text, on the lines where they belong, and notes what each method mentions. */
final class Rewriter extends TreePathScanner<Void, Void> {
    private static final String RECORDER = "mazestack.Recorder.";

    final Map<String, Set<String>> mentions = new HashMap<>();
    private final TreeMap<Integer, String> insertions = new TreeMap<>();
    private final StringBuilder text;
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final Pattern sizeName;
    private final boolean traces;
    private Set<String> names = new HashSet<>();

    Rewriter(String source, CompilationUnitTree unit, SourcePositions positions, Pattern sizeName, boolean traces) {
        this.text = new StringBuilder(source);
        this.unit = unit;
        this.positions = positions;
        this.sizeName = sizeName;
        this.traces = traces;
        scan(unit, null);
        insertions.descendingMap().forEach(text::insert);
    }

    String result() {
        return text.toString();
    }

    private int startOf(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    private int endOf(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    /** Outer trees come first, so what is added later goes inside. */
    private void wrap(Tree tree, String before, String after) {
        insertions.merge(startOf(tree), before, String::concat);
        insertions.merge(endOf(tree), after, (outer, inner) -> inner + outer);
    }

    @Override
    public Void scan(Tree tree, Void nothing) {
        Tree body = tree instanceof WhileLoopTree ? ((WhileLoopTree) tree).getStatement()
            : tree instanceof ForLoopTree ? ((ForLoopTree) tree).getStatement()
            : tree instanceof EnhancedForLoopTree ? ((EnhancedForLoopTree) tree).getStatement()
            : tree instanceof DoWhileLoopTree ? ((DoWhileLoopTree) tree).getStatement() : null;
        if (body != null) wrap(body, "{" + RECORDER + "step();", "}");
        if (tree instanceof IdentifierTree) names.add(tree.toString());
        if (tree instanceof MemberSelectTree) names.add(((MemberSelectTree) tree).getIdentifier().toString());
        return super.scan(tree, nothing);
    }

    @Override
    public Void visitMethod(MethodTree method, Void nothing) {
        Set<String> outer = names;
        names = mentions.computeIfAbsent(method.getName().toString(), name -> new HashSet<>());
        if (method.getBody() != null && method.getReturnType() != null) wrap(method.getBody(), "{" + RECORDER + "step();", "}");
        super.visitMethod(method, nothing);
        names = outer;
        return null;
    }

    /** `static final int ROWS = 9` is given the size of the maze, and a final grid can be replaced. */
    @Override
    public Void visitVariable(VariableTree variable, Void nothing) {
        boolean isField = getCurrentPath().getParentPath().getLeaf() instanceof ClassTree && variable.getInitializer() != null;
        String type = String.valueOf(variable.getType());
        if (isField && type.equals("int") && sizeName.matcher(variable.getName()).matches()) {
            wrap(variable.getInitializer(), RECORDER + "size(\"" + variable.getName() + "\",", ")");
        }
        int modifiers = startOf(variable.getModifiers());
        int at = modifiers < 0 ? -1 : text.substring(modifiers, endOf(variable.getModifiers())).indexOf("final");
        if (isField && type.contains("[]") && at >= 0) text.replace(modifiers + at, modifiers + at + 5, "     ");
        return super.visitVariable(variable, nothing);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void nothing) {
        MemberSelectTree method = call.getMethodSelect() instanceof MemberSelectTree ? (MemberSelectTree) call.getMethodSelect() : null;
        if (traces && method != null && method.getExpression().toString().matches("(this\\.)?[a-z]\\w*")) {
            String name = method.getIdentifier().toString();
            LineMap lines = unit.getLineMap();
            String place = "\"," + method.getExpression() + "," + lines.getLineNumber(startOf(call)) + "," + lines.getColumnNumber(startOf(call)) + ",";
            boolean isUsed = !(getCurrentPath().getParentPath().getLeaf() instanceof ExpressionStatementTree);
            if (name.matches("add|addLast|addFirst|offer|offerLast|offerFirst|push|enqueue") && call.getArguments().size() == 1) {
                wrap(call.getArguments().get(0), RECORDER + "note(\"put" + place, ")");
            } else if (name.matches("(poll|remove)(First|Last)?|pop|dequeue") && (isUsed || !name.equals("dequeue"))) {
                wrap(call, RECORDER + "note(\"take" + place, ")");
            }
        }
        return super.visitMethodInvocation(call, nothing);
    }
}
