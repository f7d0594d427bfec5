"""Where players could get stuck."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from sheets.cases.selectors.values import Gap


def _reached(starts: Iterable[str], ways: Mapping[str, Sequence[str]]) -> set[str]:
    found = set(starts)
    waiting = list(found)
    while waiting:
        new = set(ways.get(waiting.pop(), ())) - found
        found |= new
        waiting += new
    return found


def find_gaps(places: Sequence[str], given: Collection[str], leads: Iterable[tuple[str, str]]) -> list[Gap]:
    """`given` places need no lead. A lead goes from a scene, in the case or not, to a place.

    Places that lead only to each other are unreachable too. What lies beyond them isn't: one new lead mends it all.
    """
    onward, back = defaultdict(list), defaultdict(list)
    for source, target in leads:
        onward[source].append(target)
        back[target].append(source)
    reachable = _reached({*given, *(onward.keys() - set(places))}, onward)
    gaps = []
    for place in (place for place in places if place not in given):
        if place not in reachable and _reached([place], back) <= _reached([place], onward):
            gaps.append(Gap(place=place, kind="unreachable"))
        elif len(back[place]) == 1:
            gaps.append(Gap(place=place, kind="single-lead"))
    return gaps
