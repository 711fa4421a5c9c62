"""Answers the requests of protocol.ts for a Python program, under CPython or Pyodide."""

import ast
import io
import json
import sys
import time
import traceback
import types

from mazestack_recorder import FILENAME, Recorder, plain
from mazestack_rewrite import names_in, statements_of

# Code from a judge's site counts on these.
PRELUDE = """
import collections, heapq, itertools, math
from typing import *
from collections import *
from heapq import *
from itertools import *
from math import inf
"""
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
KINDS_BY_TYPE = {"int": "number", "bool": "other", "str": "other", "float": "other"}
LOADING_STEPS = 100_000
RECURSION_LIMIT = sys.getrecursionlimit()


def params_of(function, skipped=0):
    args = function.args.posonlyargs + function.args.args
    defaults = [None] * (len(args) - len(function.args.defaults)) + function.args.defaults

    def kind_of(arg, default):
        is_switch = isinstance(default, ast.Constant) and isinstance(default.value, bool)
        return "other" if is_switch else KINDS_BY_TYPE.get(getattr(arg.annotation, "id", ""), "unknown")

    return [{"name": arg.arg, "kind": kind_of(arg, default), "isOptional": default is not None} for arg, default in zip(args, defaults)][skipped:]


def kind_of(value):
    value = value.tolist() if hasattr(value, "tolist") else value
    if value is None or (isinstance(value, (list, tuple)) and not value):
        return "unknown"
    if isinstance(value, int):
        return "number"
    if not isinstance(value, (list, tuple)):
        return "other"
    return "cell" if isinstance(value[0], int) else "grid"


def chain_from(node):
    """A solver may return the last node, with the path in its parents."""
    links = [name for name, value in getattr(node, "__dict__", {}).items() if type(value) is type(node) or (value is None and name.startswith(("par", "prev")))]
    chain = [node]
    while links and getattr(chain[-1], links[0]) is not None and len(chain) < 100_000:
        chain.append(getattr(chain[-1], links[0]))
    return chain[::-1] if links else node


class Program:
    def __init__(self, source):
        self.tree = ast.parse(source, FILENAME)
        self.versions = [statements_of(source, FILENAME, is_traced) for is_traced in (False, True)]
        self.prelude = {}
        exec(PRELUDE, self.prelude)
        self.missing_modules = {}
        self.entries = [(None, node, []) for node in self.tree.body if isinstance(node, ast.FunctionDef)]
        for owner in (node for node in self.tree.body if isinstance(node, ast.ClassDef)):
            methods = [node for node in owner.body if isinstance(node, ast.FunctionDef)]
            setup = [node for node in methods if node.name == "__init__"]
            self.entries += [(owner, node, setup) for node in methods if not node.name.startswith("__")]

    def inventory(self):
        entries = []
        for owner, node, setup in self.entries:
            is_static = not owner or "staticmethod" in names_in(ast.Module(node.decorator_list, []))
            params = [param for each in setup for param in params_of(each, 1) if not param["isOptional"]] + params_of(node, 0 if is_static else 1)
            mentions = set().union(*map(names_in, [node, *setup]))
            entries.append({"name": f"{owner.name}.{node.name}" if owner else node.name, "params": params, "mentions": sorted(mentions)})
        scope = self.scope_for(Recorder(LOADING_STEPS, 0))
        self.guarded(Recorder(0, 0), "", lambda: self.run_top_level(scope, 0, {node.name for _, node, _ in self.entries}, dict))
        tops = [node for node in self.tree.body if not isinstance(node, DEFINITIONS)]
        assigned = [part for node in tops for part in ast.walk(node) if isinstance(getattr(part, "ctx", None), ast.Store) and isinstance(part, ast.Name)]
        names = dict.fromkeys([part.id for part in assigned] + [name for part in ast.walk(self.tree) if isinstance(part, ast.Global) for name in part.names])
        classes = [name for name, value in scope.items() if isinstance(value, type) and name not in self.prelude]
        makes = lambda name, count: self.guarded(Recorder(0, 0), "", lambda: scope[name](*range(count)))[1] is None
        return {
            "entries": entries,
            "globals": [{"name": name, "kind": kind_of(scope.get(name))} for name in names],
            "cellClasses": [{"name": name, "least": count, "most": count} for name in classes for count in (2, 3) if makes(name, count)],
        }

    def scope_for(self, recorder):
        # dataclasses looks a class's module up by its name.
        module = sys.modules["program"] = types.ModuleType("program")
        module.__dict__.update({**self.prelude, **recorder.hooks(), "__name__": "program"})
        return module.__dict__

    def run_top_level(self, scope, version, skips, given, is_whole=False):
        """What is given stands in for the program's own variables, also for the statements that follow from them."""
        for node, names, code, is_main in self.versions[version]:
            if not is_whole and not isinstance(node, DEFINITIONS) and (is_main or names & skips):
                continue
            scope.update(given())
            try:
                exec(code, scope)
            except ImportError as error:
                for alias in getattr(node, "names", []):
                    self.missing_modules[(alias.asname or alias.name).split(".")[0]] = error.name or alias.name
            except (Exception, SystemExit):
                # Around a function, a statement that fails is one that asks for input or draws a picture.
                if is_whole or isinstance(node, DEFINITIONS):
                    raise
        scope.update(given())

    def call(self, call):
        recorder = Recorder(call["maxSteps"], call["maxEvents"])
        scope = self.scope_for(recorder)
        made = {}

        def make(argument):
            if "value" in argument:
                return argument["value"]
            if "cell" in argument:
                shape = {"tuple": tuple, "list": list}.get(argument["as"])
                return shape(argument["cell"]) if shape else scope[argument["as"]](*argument["cell"])
            grid = __import__("numpy").array(argument["grid"]) if argument["as"] == "numpy" else argument["grid"]
            recorder.watch_grid(grid, argument["dimensions"])
            return grid

        def given():
            for name, argument in call["globals"].items():
                if name not in made and (argument.get("as") in (None, "tuple", "list", "lists", "numpy") or argument["as"] in scope):
                    made[name] = make(argument)
            return made

        def run():
            self.run_top_level(scope, int(call["maxEvents"] > 0), set(call["skips"]), given, call["entry"] < 0)
            if call["entry"] < 0:
                return None
            recorder.printed.clear()
            recorder.events.clear()
            owner, node, setup = self.entries[call["entry"]]
            args = [make(argument) for argument in call["args"]]
            count = sum(not param["isOptional"] for each in setup for param in params_of(each, 1))
            function = getattr(scope[owner.name](*args[:count]), node.name) if owner else scope[node.name]
            value = function(*args[count:])
            return plain(chain_from(list(value) if hasattr(value, "__next__") else value), 4)

        value, stop = self.guarded(recorder, call["stdin"], run)
        return {"value": value, "stop": recorder.halt or stop, "steps": recorder.steps, "printed": list(recorder.printed), "events": recorder.events}

    def guarded(self, recorder, stdin, action):
        """Returns what `action` does, and why it stopped if it did."""
        streams = sys.stdin, sys.stdout, sys.stderr
        sys.stdin, sys.stdout, sys.stderr = io.TextIOWrapper(io.BytesIO(stdin.encode())), recorder.stream(False), recorder.stream(True)
        try:
            return action(), None
        except SystemExit:
            return None, None
        except BaseException as error:
            lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILENAME]
            return None, {**self.describe(error), "line": lines[-1] if lines else 0}
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams
            sys.setrecursionlimit(RECURSION_LIMIT)

    def describe(self, error):
        text = str(error)
        missing = [module for name, module in self.missing_modules.items() if isinstance(error, NameError) and f"'{name}'" in text]
        if missing or isinstance(error, ModuleNotFoundError):
            return {"kind": "module", "text": missing[0] if missing else error.name}
        kind = "recursion" if isinstance(error, RecursionError) else "memory" if isinstance(error, MemoryError) else "error"
        return {"kind": kind, "text": f"{type(error).__name__}: {text[:200]}"}


program = None
# A solver that animates its search would take minutes.
time.sleep = lambda seconds: None


def answer(text):
    global program
    request = json.loads(text)
    if "calls" in request:
        return json.dumps([program.call(call) for call in request["calls"]])
    try:
        program = Program(request["load"]["source"])
        return json.dumps(program.inventory())
    except SyntaxError as error:
        problem = {"kind": "error", "text": f"{type(error).__name__}: {error.msg}", "line": error.lineno or 0}
        return json.dumps({"entries": [], "globals": [], "cellClasses": [], "problem": problem})


def serve(marker):
    """One request a line. The marker tells a reply from whatever else reaches standard output."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))
    for line in sys.stdin:
        print("\n" + marker + answer(line), flush=True)
