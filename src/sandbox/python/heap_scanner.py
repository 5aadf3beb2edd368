"""Records how containers differ from their snapshots. Snapshots go by identity, so aliases stay consistent."""

from array import array
from collections import deque
from itertools import islice
from math import inf, nan
from operator import is_
from types import ModuleType

LENGTH_KEY = ""
MAX_SAFE_INTEGER = 2**53
SHAPES = [("tuple", tuple), ("list", (list, deque, array, bytearray)), ("set", (set, frozenset)), ("map", dict)]
ELIDED_TEXTS = {"tuple": "(…)", "list": "[…]", "set": "{…}", "map": "{…}"}
MAX_INLINE_LENGTH = 4
MAX_PRINTED_BITS = 4000


def is_hidden(name, value):
    return name.startswith("__") or callable(value) or isinstance(value, ModuleType)


def get_shape(value):
    """None unless `value` is a container or an instance of one of the program's classes."""
    for shape, classes in SHAPES:
        if isinstance(value, classes):
            return shape
    return "map" if type(value).__module__ == "__main__" and hasattr(value, "__dict__") else None


def format_operand(value):
    """Calls no method that the program defines."""
    kind = type(value)
    if kind in (str, bytes):
        return repr(value[:80])
    if kind is int and value.bit_length() > MAX_PRINTED_BITS:
        return f"<int of {value.bit_length()} bits>"
    if value is None or kind in (int, float, bool, complex, range) or kind.__module__ in ("fractions", "decimal"):
        return str(value)
    if kind is tuple and len(value) <= MAX_INLINE_LENGTH:
        return f"({', '.join(map(format_operand, value))})"
    return ELIDED_TEXTS.get(get_shape(value), f"<{kind.__name__}>")


def is_safe_integer(value):
    return type(value) is int and -MAX_SAFE_INTEGER < value < MAX_SAFE_INTEGER


def list_changed_indexes(items, previous, low, high):
    """Bisects, so that the comparisons run in C."""
    if high - low <= 16:
        return [index for index in range(low, high) if items[index] is not previous[index]]
    middle = (low + high) // 2
    halves = [(start, end) for start, end in ((low, middle), (middle, high)) if items[start:end] != previous[start:end]]
    return [index for start, end in halves for index in list_changed_indexes(items, previous, start, end)]


class Snapshot:
    def __init__(self, container, object_id, shape, depth):
        # The reference keeps `id(container)` unique.
        self.container = container
        self.object_id = object_id
        self.shape = shape
        self.depth = depth
        self.entries = [] if shape in ("list", "tuple") else {}
        # The entries that are recorded as references.
        self.children = {}
        self.length = None
        self.scan_number = -1


class HeapScanner:
    def __init__(self, recorder, limits):
        self.recorder = recorder
        self.set_number = recorder.setNumber
        self.entry_limits = [*limits.entries, 0]
        self.snapshots = {}
        self.scan_number = 0

    def start_scan(self):
        """Within one scan each container is compared once."""
        self.scan_number += 1

    def record_entry(self, owner, key, value, depth):
        """Returns the snapshot of `value` if it is recorded as a reference. A `depth` of None prevents that."""
        if is_safe_integer(value) or (type(value) is float and not value.is_integer()):
            self.set_number(owner, key, value)
        elif depth is not None and (shape := get_shape(value)):
            if id(value) not in self.snapshots:
                self.snapshots[id(value)] = Snapshot(value, self.recorder.createObject(shape), shape, depth)
            snapshot = self.snapshots[id(value)]
            self.scan_container(snapshot)
            self.recorder.setReference(owner, key, snapshot.object_id)
            return snapshot
        elif type(value) in (int, float, bool):
            number = float(value) if abs(value) < 1e300 else inf
            self.recorder.setText(owner, key, format_operand(value), number)
        else:
            self.recorder.setText(owner, key, format_operand(value), nan)
        return None

    def rescan(self, value):
        if snapshot := self.snapshots.get(id(value)):
            self.scan_container(snapshot)

    def scan_container(self, snapshot):
        if snapshot.scan_number == self.scan_number:
            return
        snapshot.scan_number = self.scan_number
        container = snapshot.container
        if snapshot.shape == "map" and not isinstance(container, dict):
            container = vars(container)
        limit = self.entry_limits[snapshot.depth]
        if snapshot.shape == "set":
            self.scan_entries(snapshot, dict.fromkeys(islice(container, limit), True))
        elif snapshot.shape == "map":
            self.scan_entries(snapshot, dict(islice(container.items(), limit)))
        else:
            self.scan_items(snapshot, container[:limit] if type(container) is list else list(islice(container, limit)))
        if snapshot.length != len(container):
            snapshot.length = len(container)
            self.set_number(snapshot.object_id, LENGTH_KEY, snapshot.length)
        for child in list(snapshot.children.values()):
            self.scan_container(child)

    def scan_items(self, snapshot, items):
        previous, snapshot.entries = snapshot.entries, items
        common_length = min(len(items), len(previous))
        if snapshot.children:
            # An equal container is not the same container.
            changed = [index for index, is_same in enumerate(map(is_, items, previous)) if not is_same]
        else:
            changed = list_changed_indexes(items, previous, 0, common_length)
        for index in [*changed, *range(common_length, len(items))]:
            self.update_entry(snapshot, index, items[index])
        for index in range(common_length, len(previous)):
            self.delete_entry(snapshot, index)

    def scan_entries(self, snapshot, entries):
        previous, snapshot.entries = snapshot.entries, entries
        if not snapshot.children and entries == previous:
            return
        is_instance = not isinstance(snapshot.container, (dict, set, frozenset))
        to_key = lambda key: key if is_instance or is_safe_integer(key) else format_operand(key)
        for key in previous.keys() - entries.keys():
            self.delete_entry(snapshot, to_key(key))
        for key, value in entries.items():
            if key not in previous or previous[key] is not value:
                self.update_entry(snapshot, to_key(key), value)

    def update_entry(self, snapshot, key, value):
        snapshot.children.pop(key, None)
        has_room = len(snapshot.children) < self.entry_limits[snapshot.depth + 1]
        if child := self.record_entry(snapshot.object_id, key, value, snapshot.depth + 1 if has_room else None):
            snapshot.children[key] = child

    def delete_entry(self, snapshot, key):
        snapshot.children.pop(key, None)
        self.recorder.deleteEntry(snapshot.object_id, key)
