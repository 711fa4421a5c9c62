"""What a rewritten program reports to, during one call."""

import collections
import sys
import types

FILENAME = "<program>"
MAX_KEPT_OUTPUT = 2_000
MAX_OUTPUT = 20_000_000


class Halt(BaseException):
    """Passes through a program's `except Exception`."""


def plain(value, depth, longest=None):
    """A value as JSON can hold it. Of a list past `longest`, the first and the last item stay."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, (int, float)):
        return value if abs(value) < 2**53 else 2**53
    if depth == 0:
        return None
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, (list, tuple, collections.deque)):
        items = (value[0], value[-1]) if longest and len(value) > longest else value
        return [plain(item, depth - 1, longest) for item in items]
    if not isinstance(value, dict):
        value = getattr(value, "__dict__", None) or {name: getattr(value, name, None) for name in getattr(value, "__slots__", ())}
    if longest and len(value) > longest:
        return None
    key_of = lambda key: ",".join(map(str, key)) if isinstance(key, tuple) else str(key)
    return {key_of(key): plain(item, depth - 1, longest) for key, item in value.items()}


class Recorder:
    def __init__(self, max_steps, max_events):
        self.max_steps, self.max_events = max_steps, max_events
        self.steps = self.output = self.reads = 0
        self.events = []
        self.printed = collections.deque(maxlen=MAX_KEPT_OUTPUT)
        # By id, with the object itself, so that no other can get that id.
        self.filled, self.places = {}, {}
        self.last_index = None
        # Set for good, so that a program cannot go on after a bare `except`.
        self.halt = None

    def hooks(self):
        return {"_mazestack_" + name: getattr(self, name) for name in ("step", "put", "take", "heap", "extend", "each", "at")}

    def step(self, line, column):
        self.steps += 1
        if self.steps > self.max_steps or self.halt:
            self.stop("endless", line)
        return True

    def stop(self, kind, line):
        self.halt = self.halt or {"kind": kind, "text": "", "line": line}
        raise Halt

    def note(self, kind, container, item, line, column):
        if kind == "put":
            self.filled[id(container)] = container
        if len(self.events) < self.max_events:
            self.events.append([kind, line, column, id(container) % 2**50, plain(item, 3, 6)])
        return item

    def put(self, container, name, line, column):
        def call(*args, **named):
            if name == "extend":
                args = (self.extend(container, list(args[0]), line, column),)
            else:
                self.note("put", container, args[0] if len(args) == 1 else args[-1] if name == "insert" else args, line, column)
            return getattr(container, name)(*args, **named)

        return call

    def extend(self, container, items, line, column):
        for item in items:
            self.note("put", container, item, line, column)
        return items

    def take(self, container, name, line, column):
        return lambda *args, **named: self.note("take", container, getattr(container, name)(*args, **named), line, column)

    def heap(self, function, line, column):
        def call(heap, *items):
            result = function(heap, *items)
            self.note("put" if items else "take", heap, items[0] if items else result, line, column)
            return result

        return call

    def each(self, items, line, column):
        """A list that grows while it is gone through is a queue, and so is one wave of cells."""
        for item in items:
            yield self.note("take", items, item, line, column) if id(items) in self.filled else item

    def watch_grid(self, grid, dimensions):
        self.places[id(grid)] = (grid, [], dimensions)

    def at(self, container, index, line, column):
        if id(container) in self.places and isinstance(index, int):
            _, before, dimensions = self.places[id(container)]
            place = [*before, index]
            if len(place) == dimensions or not -len(container) <= index < len(container):
                self.read(place + [0] * (dimensions - len(place)), line)
            else:
                self.places[id(container[index])] = (container[index], place, dimensions)
        elif id(container) in self.filled and self.last_index != (id(container), index, len(self.events)):
            self.note("take", container, container[index], line, column)
            self.last_index = (id(container), index, len(self.events))
        return container[index]

    def read(self, place, line):
        self.reads += 1
        if self.reads < self.max_events // 2:
            self.events.append(["read", line, 0, 0, place])

    def write(self, text, is_stderr):
        frame = sys._getframe(1)
        while frame and frame.f_code.co_filename != FILENAME:
            frame = frame.f_back
        line = frame.f_lineno if frame else 0
        self.output += len(text)
        if self.output > MAX_OUTPUT:
            self.stop("output", line)
        last = self.printed[-1] if self.printed else None
        if last and last[::2] == [line, is_stderr] and not last[1].endswith("\n") and len(last[1]) < 10_000:
            last[1] += text[:100_000]
        else:
            self.printed.append([line, text[:100_000], is_stderr])
        return len(text)

    def stream(self, is_stderr):
        return types.SimpleNamespace(write=lambda text: self.write(text, is_stderr), flush=lambda: None)
