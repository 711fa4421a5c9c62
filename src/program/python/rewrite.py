"""Rewrites a program's syntax tree to count its steps and, when it is traced, to report what it does to containers."""

import __future__
import ast

PUTS = {"append", "appendleft", "put", "put_nowait", "push", "add", "enqueue", "insert", "extend", "heappush"}
TAKES = {"pop", "popleft", "get", "get_nowait", "dequeue", "remove", "heappop"}


def hook(name, node, *args):
    """A call of one of the recorder's methods. Two leading underscores would be mangled inside a class."""
    place = [ast.Constant(node.lineno), ast.Constant(node.col_offset)]
    return ast.copy_location(ast.Call(ast.Name("_mazestack_" + name, ast.Load()), [*args, *place], []), node)


class StepCounter(ast.NodeTransformer):
    def count_body(self, node):
        self.generic_visit(node)
        node.body.insert(0, ast.copy_location(ast.Expr(hook("step", node)), node))
        return node

    visit_For = visit_While = visit_FunctionDef = count_body

    def visit_comprehension(self, node):
        self.generic_visit(node)
        node.ifs.insert(0, hook("step", node.target))
        return node


class Tracer(ast.NodeTransformer):
    def visit_Call(self, node):
        self.generic_visit(node)
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
        if name.startswith("heap") and name in PUTS | TAKES:
            node.func = hook("heap", node, node.func)
        elif isinstance(node.func, ast.Attribute) and name in PUTS and node.args:
            node.func = hook("put", node, node.func.value, ast.Constant(name))
        elif isinstance(node.func, ast.Attribute) and name in TAKES and (name == "pop" or not node.args):
            node.func = hook("take", node, node.func.value, ast.Constant(name))
        return node

    def visit_AugAssign(self, node):
        self.generic_visit(node)
        if isinstance(node.target, ast.Name) and isinstance(node.op, ast.Add) and isinstance(node.value, ast.List):
            node.value = hook("extend", node, ast.Name(node.target.id, ast.Load()), node.value)
        return node

    def visit_For(self, node):
        self.generic_visit(node)
        node.iter = hook("each", node, node.iter)
        return node

    def visit_Subscript(self, node):
        self.generic_visit(node)
        has_slice = any(isinstance(part, ast.Slice) for part in ast.walk(node.slice))
        return hook("at", node, node.value, node.slice) if isinstance(node.ctx, ast.Load) and not has_slice else node


def names_in(node):
    return {getattr(part, "id", None) or getattr(part, "attr", None) for part in ast.walk(node)} - {None}


def is_main_block(node):
    return isinstance(node, ast.If) and "__name__" in names_in(node.test)


def statements_of(source, filename, is_traced):
    """Each statement at the top level as (node, its names, its code, whether it runs only as the main program)."""
    found = []
    tree = ast.parse(source, filename)
    # Each statement is compiled alone, and would not know of `from __future__ import annotations`.
    flags = compile(tree, filename, "exec").co_flags & __future__.annotations.compiler_flag
    for top in tree.body:
        for node in top.body if is_main_block(top) else [top]:
            names = names_in(node)
            module = ast.Module([node], [])
            module = StepCounter().visit(Tracer().visit(module) if is_traced else module)
            found.append((node, names, compile(ast.fix_missing_locations(module), filename, "exec", flags), node is not top))
    return found
