"""The `lamplight` command, with a game and a service added as the first release's docs/architecture.md says.

It stands for programs that others wrote against that release, so don't bring it up to date.
"""

import django
from django.apps import apps

django.setup()

from campaigns import games  # noqa: E402
from campaigns.operations import operation  # noqa: E402
from campaigns.writing import Act  # noqa: E402
from config.cli import main  # noqa: E402

Sheet, Tag = apps.get_model("sheets.sheet"), apps.get_model("sheets.tag")


@operation("POST tags/{tag}/scorch", kind="tag", game="its-key")
def scorch_tag(act: Act, *, tag: Tag) -> Sheet:
    act.update(tag, name=f"burnt {tag.name}")
    act.say(f"{tag.sheet.shown_name} is left with “{tag.name}”: 100% {{gone}}.", tag)
    return tag.sheet


def set_up(act: Act) -> None:
    scene = act.create(Sheet, kind="scene", name="The camp")
    act.create(Tag, sheet=scene, kind="story", name="tent")
    act.create(Tag, sheet=scene, kind="story", name="ambush", hidden=True)


lent = games.GAMES["city-of-mist"]
games.register(
    games.Game(
        key="its-key",
        name="Embers",
        pitch="A game of campfires.",
        mc="Keeper",
        character="Wanderer",
        has_tags=True,
        has_downtime=False,
        stylesheets=(),
        sheet_pages=lent.sheet_pages,
        dashboard=lent.dashboard,
        screen=lent.screen,
        builder=lent.builder,
        reference=lent.reference,
        entry_detail=lent.entry_detail,
        set_up=set_up,
        set_up_demo=lambda act, players: None,
    )
)

if __name__ == "__main__":
    main()
