"""Whether all that was read then is still read."""

import re

ID = re.compile(r"\b[0-9a-z]{18}\b")


def losses(then, now, place="", *, ignored=(), ids=None):
    """Each place where `now` lacks or differs from `then`. It may have more fields.

    With `ids`, rows may have new ids, so long as each old one always stands for the same new one. They are put there.
    """
    if isinstance(then, dict) and isinstance(now, dict):
        for key in (key for key in then if key not in ignored):
            if (new := renamed(key, ids or {})) in now:
                yield from losses(then[key], now[new], f"{place}.{key}", ignored=ignored, ids=ids)
            else:
                yield f"{place}.{key} has gone"
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from losses(*pair, f"{place}[{index}]", ignored=ignored, ids=ids)
    else:
        if ids is not None and isinstance(then, str) and isinstance(now, str):
            for old, new in zip(ID.findall(then), ID.findall(now), strict=False):
                ids.setdefault(old, new)
            then = renamed(then, ids)
        if then != now or isinstance(then, bool) != isinstance(now, bool):
            yield f"{place} was {then!r}, and is {now!r}"


def renamed(text, ids):
    return ID.sub(lambda found: ids.get(found[0], found[0]), text)
