"""Values that know what they were worked out from, so that only those that a change reaches are worked out again.

Nothing is declared. While a value is being worked out, every other that it asks for is noted. When time has moved on,
it is as good as new if those are; if not it is worked out again, and counts as changed only if it comes out different.
A value that went by the active language is kept for that language alone, and all languages share the rest.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from copy import copy
from datetime import date
from typing import Any, TypeVar

from campaigns.wordless import language_asked

T = TypeVar("T")
# A function, and then its arguments. It takes a third of the memory of a `partial`.
Call = tuple[Any, ...]
UNKNOWN = object()
# The bit of the one mark that never changes: the language.
WORDED = 1
PLAIN, SEQUENCES = (str, int, float, frozenset, date), (list, tuple)


class Comparable:
    """For a class whose instances say the same when their digests do."""

    digest: str


def _each_same(some: Iterable[Any], others: Iterable[Any]) -> bool:
    # Most are the very same objects, which takes no call to see.
    for one, other in zip(some, others, strict=True):  # noqa: SIM110
        if one is not other and not _same(one, other):
            return False
    return True


def _same(one: Any, other: Any) -> bool:
    """Stricter than `==`, by which two versions of a row are equal, and so are two orders of a dict."""
    if one is other:
        return True
    if type(one) is not type(other):
        return False
    if isinstance(one, PLAIN):
        return bool(one == other)
    if isinstance(one, SEQUENCES):
        return len(one) == len(other) and _each_same(one, other)
    if type(one) is dict:
        return list(one) == list(other) and _each_same(one.values(), other.values())
    return isinstance(one, Comparable) and one.digest == other.digest


class Node:
    __slots__ = ("call", "changed", "checked", "key", "marks", "reads", "value")

    def __init__(self, key: Hashable = None, call: Call = (), *, checked: int = 0) -> None:
        self.key, self.call = key, call
        self.value: Any = UNKNOWN
        # In the order in which they were asked for, since a later one may make sense only while an earlier one holds.
        self.reads: Iterable[Node] = ()
        # The moments at which it last came out different, and was last known to be right.
        self.changed, self.checked = 0, checked
        # A bit for each mark that it goes back to. While none of those changes, its reads needn't be looked at.
        self.marks = 0


Nodes = dict[Hashable, Node]


class Tracker:
    def __init__(self) -> None:
        self.now = 1
        # By language, and under None for the values that have no words in them.
        self.scopes: dict[str | None, Nodes] = defaultdict(dict)
        self.wordless: Nodes = self.scopes[None]
        self._worded: Nodes = self.scopes[""]
        self._language = Node(checked=sys.maxsize)
        self._language.marks = WORDED
        self._loaded: dict[Hashable, Any] = {}
        self._reads: dict[Node, None] = {}
        self._spared: dict[Node, float] = {}
        self._swept = 0
        # What lies outside, and changes when it is said to have.
        self._marks: dict[str, Node] = {}
        # By moment, the bits of the marks that have changed since.
        self._news: dict[int, int] = {}

    def mark(self, name: str) -> Node:
        if name not in self._marks:
            mark = self._marks[name] = Node(checked=sys.maxsize)
            mark.changed, mark.marks = self.now, 1 << len(self._marks)
        return self._marks[name]

    def depend_on(self, names: Iterable[str]) -> None:
        for name in names:
            self._reads[self.mark(name)] = None

    def move_on(self, changed: Iterable[str] | None) -> None:
        """Begin a new moment, in which these marks have changed. None is all of them."""
        self.now += 1
        self._loaded, self._reads, self._news = {}, {}, {}
        for name in self._marks if changed is None else changed:
            self.mark(name).changed = self.now

    def enter(self, language: str) -> None:
        self._worded, self._loaded = self.scopes[language], {}

    def once(self, key: Hashable, load: Callable[[], T]) -> T:
        """`load` may hold values that nobody saw it ask for, so it is never run again. Its callers are."""
        if key not in self._loaded:
            self._run(node := Node(key, (load,)))
            self._loaded[key] = node
        self._reads.update(dict.fromkeys(self._loaded[key].reads))
        value: T = self._loaded[key].value
        return value

    def result(self, key: Hashable, call: Call) -> Any:
        node = self.wordless.get(key) or self._worded.get(key)
        if node is None:
            self._run(node := Node(key, call))
            (self._worded if node.marks & WORDED else self.wordless)[key] = node
        elif node.checked < self.now:
            node = self._freshen(node)
        self._reads[node] = None
        return node.value

    def _freshen(self, node: Node) -> Node:
        """Gives the node that now has its value."""
        since, now, marks = node.checked, self.now, 0
        if (news := self._news.get(since)) is None:
            news = self._news[since] = sum([mark.marks for mark in self._marks.values() if mark.changed > since])
        if not node.marks & news:
            node.checked = now
            return node
        for read in node.reads:
            if read.checked < now and read.marks & news:
                try:
                    self._freshen(read)
                except Exception:
                    # Such as a sheet that is gone. The node's own work will meet it, and may expect it.
                    break
            if read.changed > since:
                break
            marks |= read.marks
        else:
            node.checked, node.marks = now, marks
            return node
        was_worded = node.marks & WORDED
        self._run(node)
        return self._part_with(node) if node.marks & WORDED and not was_worded else node

    def _part_with(self, shared: Node) -> Node:
        """It has come to have words. All that read it will ask again, each in their own language."""
        own = self._worded[shared.key] = copy(shared)
        self.wordless.pop(shared.key, None)
        shared.changed = shared.checked = sys.maxsize
        shared.reads = ()
        return own

    def _run(self, node: Node) -> None:
        outer, self._reads, asked = self._reads, {}, language_asked.times
        try:
            value = node.call[0](*node.call[1:])
        except Exception:
            # Whoever catches it has learnt something from all that was read on the way.
            outer.update(self._reads)
            raise
        finally:
            reads, self._reads = self._reads, outer
        # Once it is one language's, it stays so.
        if language_asked.times != asked or node.marks & WORDED:
            reads[self._language] = None
        marks = 0
        for read in reads:
            marks |= read.marks
        node.reads, node.checked, node.marks = tuple(reads), self.now, marks
        if not _same(node.value, value):
            node.value, node.changed = value, self.now

    def forget(self) -> None:
        for nodes in self.scopes.values():
            nodes.clear()
        self._spared, self._loaded, self._reads = {}, {}, {}

    def spare(self, until: float) -> None:
        """What this moment has asked for outlasts the sweeps until then, with whatever it comes to read."""
        self._spared.update(dict.fromkeys(self._reads, until))

    @property
    def has_grown(self) -> bool:
        """Enough, since the last sweep, to be worth another."""
        return sum(map(len, self.scopes.values())) > self._swept * 1.15

    def sweep(self, time: float) -> None:
        """Forget all that this moment had no use for."""
        self._spared = {node: until for node, until in self._spared.items() if until > time}
        used, reached = set[Node](), {*self._reads, *self._spared}
        while reached:
            used |= reached
            reached = {read for node in reached for read in node.reads} - used
        for nodes in self.scopes.values():
            for key in [key for key, node in nodes.items() if node not in used]:
                del nodes[key]
        self._loaded, self._reads, self._swept = {}, {}, sum(map(len, self.scopes.values()))
