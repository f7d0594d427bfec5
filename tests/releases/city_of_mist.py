"""Two sessions of City of Mist, which stop in the middle of a fight."""

from tests.releases.seats import named
from tests.releases.table import Table

HIT = "hit-with-all-youve-got"
THEMES = [
    {"title": "Lantern", "kind": "mythos", "power_tags": ["glow", "flare", "beacon"], "weakness_tags": ["moths"]},
    {"title": "Reporter", "kind": "logos", "power_tags": ["nosy", "press pass"], "weakness_tags": ["deadline"]},
]


def tags(sheet, *names):
    everything = [tag for theme in sheet["themes"] for tag in theme["tags"]]
    return [named(everything, name)["id"] for name in names]


def play(server):
    table = Table(server, "Night Shift", "city-of-mist")
    table.more_paths = ["findings"]
    mc, (ana, ben, _) = table.mc, table.players
    vera, max_, noor = (
        player.post("characters", name=name, themes=THEMES, notes="Owes the wrong people.")
        for player, name in zip(table.players, ("Vera", "Max", "Noor"), strict=True)
    )
    table.add_portrait(ana, vera)
    ben.post(f"sheets/{max_['id']}/bonds", toward=vera["id"], help=2)
    ana.post(f"themes/{vera['themes'][0]['id']}/improvements", name="Steady flame", uses_per_session=1)
    _prepare(mc)

    first = mc.post("sessions", title="The docks")
    _investigate(table, vera, noor)
    _fight(table, vera, max_)
    table.whisper()
    mc.patch(f"sessions/{first['id']}", summary="A bad night for the Gunman.")
    mc.post(f"sessions/{first['id']}/end")
    ending = next(prompt for prompt in ana.prompts("session-end") if prompt["sheet"] == vera["id"])
    ana.post(f"prompts/{ending['id']}/session-end", toward=noor["id"], point="help")

    mc.post("sessions", title="The warehouse")
    _stop_in_mid_play(table, vera, max_, noor)
    for kind in ("choice", "incoming", "counter", "session-end"):
        assert mc.prompts(kind), f"No {kind} prompt was left waiting."
    return table


def _prepare(mc):
    mc.patch("house-rules", grit=True, power_cap=5)
    outcomes = {"miss": {"text": "Silence."}, "success": {"text": "A sign.", "effect": "clue"}}
    mc.post("moves", name="Pray", trigger="When you ask the city for a sign", outcomes=outcomes)
    armed = mc.post("dangers", name="Armed", is_template=True, moves=[{"text": "Opens fire: shot-3", "kind": "hard"}])
    enforcer = mc.post("dangers", name="Enforcer", in_library=True, spectrum_line="hurt 4 / scare 3", tags=["scarred"])
    mc.post(f"dangers/{enforcer['id']}/templates", template=armed["id"])
    mc.post("dangers", name="Lurker", hidden=True, notes="Waits in the rafters.", spectrum_line="catch 3")
    morgue = mc.post("scenes", name="The morgue", notes="The body is gone.", prepared=True)
    mc.post(f"scenes/{morgue['id']}/handouts", name="Toe tag", text="Number 114")


def _investigate(table, vera, noor):
    mc, (ana, _, cy) = table.mc, table.players
    leads = tags(vera, "nosy", "press pass", "glow", "flare", "beacon")
    table.roll("investigate", ana, vera, move="investigate", tags=leads, dice=[5, 5])
    spend = f"clues/{ana.sheet('Vera')['clues'][0]['id']}/spend"
    aloud = ana.post(spend, question="Who was here?")
    mc.post(f"findings/{aloud['id']}/answer")
    written = ana.post(spend, question="Who paid?")
    mc.post(f"findings/{written['id']}/answer", answer="The harbour master.")
    private = ana.post(spend, question="Can I trust Max?", private=True)
    mc.post(f"findings/{private['id']}/answer", answer="Not with money.", private=True)
    table.roll("custom", cy, noor, move="pray", tags=tags(noor, "beacon"), dice=[6, 5])
    missed = table.roll("amended", cy, noor, move="investigate", dice=[3, 3])
    cy.post(f"{missed}/amend", tags=tags(noor, "nosy"))


def _fight(table, vera, max_):
    mc, (ana, ben, _) = table.mc, table.players
    gunman = mc.post("dangers", name="Gunman", hidden=False, spectrums=[{"name": "hurt", "limit": 3}])
    mc.patch(f"spectrums/{gunman['spectrums'][0]['id']}", hidden=True)
    alert = mc.post(f"sheets/{vera['id']}/statuses", name="alert-1", helpful=True)
    mc.post(f"sheets/{vera['id']}/tags", name="marked by the mist", hidden=True)
    mc.post(f"sheets/{vera['id']}/tags", name="high ground")
    ground = named(mc.sheet("Vera")["story_tags"], "high ground")
    terms = {"move": HIT, "tags": tags(vera, "flare"), "helpful": [alert["id"]], "target": gunman["id"]}
    blow = table.roll("helped", ana, vera, "rolls/declare", **terms)
    ben.post(f"{blow}/help", sheet=max_["id"], points=1)
    mc.post(f"{blow}/review", add=[ground["id"]])
    ana.post(f"{blow}/roll", dice=[5, 5])
    ana.post(f"{blow}/resolve", choices=["cover", "harder"], status="hurt")
    assert len(mc.get(blow)["terms"]) >= 4, "The roll should count a tag, a status, Help and the MC's tag."
    mc.post(f"dangers/{gunman['id']}/leave", overcome=True)


def _stop_in_mid_play(table, vera, max_, noor):
    mc, (ana, ben, cy) = table.mc, table.players
    thug = mc.post("dangers", name="Thug", hidden=False, spectrums=[{"name": "hurt", "limit": 6}])
    table.change_minds(cy, f"sheets/{noor['id']}/tags")
    exposed = table.roll("struck back", ben, max_, move=HIT, tags=tags(max_, "flare"), target=thug["id"], dice=[4, 3])
    ben.post(f"{exposed}/resolve", choices=["harder"], status="hurt")
    table.roll("to amend", cy, noor, move="investigate", tags=tags(noor, "nosy"), dice=[4, 4])
    table.roll("choosing", ana, vera, move=HIT, tags=tags(vera, "glow", "beacon"), target=thug["id"], dice=[4, 4])
    mc.post("statuses", targets=[noor["id"]], name="winded-2", source=thug["id"])
    table.roll("declared", ben, max_, "rolls/declare", move="investigate", tags=tags(max_, "nosy", "press pass"))
