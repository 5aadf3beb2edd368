"""Reports the lines, calls and variables of a program to a `ProgramRecorder`."""

import ast
import inspect
import sys

from heap_scanner import HeapScanner, format_operand, is_hidden

FILE_NAME = "program.py"
ALL = object()
MISSING = object()
PURE_FUNCTIONS = {"abs", "divmod", "enumerate", "float", "int", "len", "max", "min", "print", "range", "str", "zip"}


def map_statement_lines(tree):
    """Maps each line to the first line of its innermost statement."""
    first_lines = {}
    for node in ast.walk(tree):
        if isinstance(node, (ast.stmt, ast.ExceptHandler)):
            first_lines.update(dict.fromkeys(range(node.lineno, node.end_lineno + 1), node.lineno))
    return first_lines


def collect_mutations(tree, first_lines):
    """Maps a statement's first line to the variables whose containers it can change, or to {ALL}."""
    mutations = {}
    for node in ast.walk(tree):
        match node:
            case ast.Call(func=ast.Name(id=name)) if name in PURE_FUNCTIONS:
                continue
            case ast.Call():
                root = None
            case ast.AugAssign(target=root):
                pass
            case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store() | ast.Del()):
                root = node
            case _:
                continue
        while isinstance(root, (ast.Subscript, ast.Attribute)):
            root = root.value
        mutations.setdefault(first_lines.get(node.lineno), set()).add(root.id if isinstance(root, ast.Name) else ALL)
    return mutations


class Scope:
    """One open call."""

    def __init__(self, object_id, variables):
        self.object_id = object_id
        self.variables = variables
        self.recorded = {}
        self.line = 0


class Tracer:
    def __init__(self, code, recorder, limits):
        tree = ast.parse(code)
        self.first_lines = map_statement_lines(tree)
        self.mutations = collect_mutations(tree, self.first_lines)
        self.loop_lines = {node.lineno for node in ast.walk(tree) if isinstance(node, (ast.For, ast.While))}
        self.recorder = recorder
        self.start_line = recorder.startLine
        self.heap = HeapScanner(recorder, limits)
        self.outer_frame_count = limits.outerFrames
        self.stack = []
        # Calls that an exception has left stay open until it is caught, so an uncaught one shows their variables.
        self.unwound_count = 0
        self.is_raising = False

    def handle_call(self, frame, _event, _argument):
        code = frame.f_code
        if code.co_filename != FILE_NAME:
            return None
        if not self.stack:
            self.stack.append(Scope(0, frame.f_globals))
            return self.handle_event
        # A class body, a lambda or a generator expression is part of the line that runs it.
        if code.co_name.startswith("<") or not code.co_flags & inspect.CO_OPTIMIZED or self.unwound_count:
            return None
        self.scan_frames()
        scope = Scope(self.recorder.createObject("frame"), frame.f_locals)
        self.stack.append(scope)
        self.scan_frames()
        names = [name for name in code.co_varnames[: code.co_argcount] if name != "self"]
        argument_text = ", ".join(format_operand(scope.variables.get(name)) for name in names)
        self.continue_if(self.recorder.enterCall(scope.object_id, code.co_name, argument_text))
        return self.handle_event

    def handle_event(self, frame, event, argument):
        if event == "line":
            self.is_raising = False
            if self.unwound_count:
                self.close_unwound_calls()
            scope = self.stack[-1]
            line = self.first_lines.get(frame.f_lineno, frame.f_lineno)
            # A comprehension or a statement of several lines reports its line repeatedly.
            if line != scope.line or line in self.loop_lines:
                self.scan_frames()
                scope.line = line
                self.continue_if(self.start_line(line))
        elif event == "exception":
            self.is_raising = argument[0] is not StopIteration
        elif frame.f_code.co_name == "<module>":
            pass
        elif self.is_raising:
            self.unwound_count += 1
        else:
            self.scan_frames()
            self.stack.pop()
            self.continue_if(self.recorder.exitCall("" if argument is None else format_operand(argument)))
        return self.handle_event

    def stop(self):
        """Records the effects of the last line."""
        if self.stack and self.recorder.isRecording:
            self.scan_frames()

    def continue_if(self, is_recording):
        if not is_recording:
            sys.settrace(None)

    def close_unwound_calls(self):
        for _ in range(self.unwound_count):
            self.scan_frames()
            self.stack.pop()
            self.recorder.exitCall()
        self.unwound_count = 0

    def scan_frames(self):
        stack, heap = self.stack, self.heap
        mutated = self.mutations.get(stack[-1].line, ())
        heap.start_scan()
        for scope in stack if len(stack) <= self.outer_frame_count else [*stack[: self.outer_frame_count], stack[-1]]:
            recorded = scope.recorded
            for name, value in scope.variables.items():
                if recorded.get(name, MISSING) is not value:
                    recorded[name] = value
                    if not is_hidden(name, value):
                        heap.record_entry(scope.object_id, name, value, 0)
                elif mutated and (ALL in mutated or name in mutated):
                    heap.rescan(value)
            if len(recorded) > len(scope.variables):
                for name in [name for name in recorded if name not in scope.variables]:
                    del recorded[name]
                    self.recorder.deleteEntry(scope.object_id, name)
