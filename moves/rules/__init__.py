"""Released names for the games' rules, which lie in each game's own package."""

import sys
from importlib import import_module

MOVED = {
    name: f"moves.city_of_mist.rules.{name}"
    for name in "catalogue custom growth juice moves power resolving rulings sacrifice stacking".split()  # noqa: SIM905
} | {f"power_world{name}": f"moves.power_world.rules{name}" for name in ("", ".dice", ".rolls", ".starter")}

sys.modules.update({f"{__name__}.{old}": import_module(new) for old, new in MOVED.items()})
globals().update({old: sys.modules[new] for old, new in MOVED.items() if "." not in old})
