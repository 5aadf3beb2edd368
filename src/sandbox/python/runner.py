"""Runs a program as `python program.py < input` would, many times in one interpreter."""

import atexit
import builtins
import os
import sys
import threading
import traceback
import types

from tracer import FILE_NAME, Tracer

INITIAL_BUILTINS = dict(vars(builtins))
INITIAL_RECURSION_LIMIT = 1000
INITIAL_DIGIT_LIMIT = sys.get_int_max_str_digits()

# WebAssembly has no threads here. Judge programs start one only to get a deeper stack.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda self: self.run()
threading.Thread.join = lambda self, timeout=None: None
os._exit = sys.exit


def reopen_descriptor(descriptor, path, flags):
    """The previous run may have closed `descriptor`."""
    opened = os.open(path, flags)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def reset_interpreter(input_path, is_traced):
    vars(builtins).update(INITIAL_BUILTINS)
    sys.setrecursionlimit(INITIAL_RECURSION_LIMIT)
    sys.set_int_max_str_digits(INITIAL_DIGIT_LIMIT)
    sys.argv = [FILE_NAME]
    reopen_descriptor(0, input_path, os.O_RDONLY)
    reopen_descriptor(1, "/dev/stdout", os.O_WRONLY)
    reopen_descriptor(2, "/dev/stderr", os.O_WRONLY)
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    # The device claims to be a terminal, so a buffer size prevents a flush per line.
    sys.stdout = sys.__stdout__ = open(1, "w", buffering=1 if is_traced else 65536, closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", closefd=False)


def describe_error(error):
    if isinstance(error, SystemExit):
        if error.code in (None, 0):
            return None
        return [f"The program exited with status {error.code}.", None]
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        return [f"{type(error).__name__}: {error.msg}", error.lineno]
    line = None
    for frame, frame_line in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == FILE_NAME:
            line = frame_line
    return [f"{type(error).__name__}: {error}".partition("\n")[0].removesuffix(": "), line]


def flush_streams():
    for stream in (sys.stdout, sys.__stdout__, sys.__stderr__):
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass  # The program closed or replaced it.


def run_program(code, input_path, recorder, limits):
    """Returns None, or the message and the line of the failure."""
    reset_interpreter(input_path, recorder is not None)
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    tracer = None
    try:
        compiled = compile(code, FILE_NAME, "exec")
        if recorder is not None:
            tracer = Tracer(code, recorder, limits)
            sys.settrace(tracer.handle_call)
        exec(compiled, vars(module))
        return None
    except BaseException as error:
        return describe_error(error)
    finally:
        sys.settrace(None)
        if tracer:
            tracer.stop()
        atexit._run_exitfuncs()
        flush_streams()
        vars(module).clear()
