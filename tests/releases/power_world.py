"""Two sessions of Power World, which stop in the middle of a fight."""

from tests.releases.table import Table


def play(server):
    table = Table(server, "Harbour Watch", "power-world")
    table.more_paths = ["playbook"]
    mc, (ana, ben, cy) = table.mc, table.players
    # Without the warning, one open roll would hold the table, and two couldn't be left waiting.
    mc.patch("house-rules", open_roll_warns=True, low_double_six=True)
    mc.post("playbook/attributes", name="Luck", about="What is left when the plan fails.")
    results = {"complication": "You get there, and are seen.", "success": "You get there."}
    mc.post("playbook/moves", name="Soar", attribute="Speed", trigger="When you take to the air", results=results)
    powers = [{"name": "Arc", "text": "Lightning, at arm's length."}]
    volt = ana.post("heroes", name="Volt", attributes={"Might": 2, "Speed": 1, "Heart": -1}, pp=2, powers=powers)
    moth = ben.post("heroes", name="Moth", attributes={"Might": 1, "Speed": 2, "Wits": 3})
    slate = cy.post("heroes", name="Slate", attributes={"Might": 3, "Luck": 1})
    table.add_portrait(ana, volt)
    mc.patch(f"narrator-notes/{mc.get('narrator-notes')['notes'][0]['id']}", text="The ferry is the bomb.")
    mc.post("scenes", name="The lair", notes="Under the lighthouse.", prepared=True)

    first = mc.post("sessions", title="The bridge")
    saved = table.roll("team up", ana, volt, attribute="Might", dice=[1, 2])
    ben.post(f"{saved}/team-up", sheet=moth["id"], dice=[5])
    failed = table.roll("narrated", ben, moth, move="soar", dice=[2, 3])
    mc.post(f"{failed}/narrate", narrator_move="split-them-up", text="the cable snaps")
    mc.post(f"sheets/{volt['id']}/injuries", name="burnt hand", penalty=1)
    critical = table.roll("critical", ana, volt, move="throw-down", spend_pp=1, dice=[6, 6])
    ana.post(f"{critical}/resolve", choices=["1", "2"])
    table.whisper()
    mc.patch(f"sessions/{first['id']}", summary="The bridge held.")
    mc.post(f"sessions/{first['id']}/end")

    mc.post("sessions", title="The ferry")
    table.change_minds(cy, f"sheets/{slate['id']}/powers")
    choosing = table.roll("choosing", ana, volt, move="throw-down", bonus=1, dice=[6, 1])
    table.roll("declared", ben, moth, "rolls/declare", move="beat-the-clock", spend_pp=1)
    assert mc.get(choosing)["picks_left"], "No choice was left waiting."
    return table
