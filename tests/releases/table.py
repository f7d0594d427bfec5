"""What the two games' evenings have in common."""

from tests.pictures import picture
from tests.releases.seats import Seat, seats_of


class Table:
    """An MC and three players. It is no demo, since those expire."""

    def __init__(self, server, name, game):
        made = Seat(server).post("campaigns", name=name, game=game)
        self.game, self.invite, self.mc = game, made["invite"], Seat(server, made["token"])
        self.players = [
            Seat(server, Seat(server).post("join", invite=self.invite, name=name)["token"])
            for name in ("Ana", "Ben", "Cy")
        ]
        # The ids of the rolls, and the numbers of the entries, that the tests take up again.
        self.rolls, self.entries = {}, {}
        # Paths that only this game answers.
        self.more_paths = []

    def roll(self, called, player, sheet, path="rolls", **terms):
        self.rolls[called] = player.post(path, sheet=sheet["id"], **terms)["id"]
        return f"rolls/{self.rolls[called]}"

    def add_portrait(self, player, sheet):
        player.upload(f"sheets/{sheet['id']}/portrait", "face.png", picture())

    def whisper(self):
        ana, ben, _ = self.players
        ana.post("notes", text="The rain hasn't stopped since *Tuesday*.")
        self.mc.post("notes", text="You know that voice.", to=ana.get("table")["seat"]["id"])
        ben.post("notes", text="I pocket the key.", to=self.mc.get("table")["seat"]["id"])
        self.mc.post("notes", text="The mayor is behind it.", private=True)

    def change_minds(self, player, path):
        """Add three things to a sheet: one stands, one is undone, and one is undone and redone."""
        player.post(path, name="kept")
        self.entries["standing"] = player.last_seq()
        player.post(path, name="dropped")
        self.entries["undo"] = player.undo()["seq"]
        player.post(path, name="regained")
        self.entries["redo"] = player.undo(player.undo()["seq"])["seq"]

    def paths(self, seat):
        """All that a seat can read."""
        paths = ["table", "log", "seats", "prompts", "rolls", "sessions", *self.more_paths]
        paths += [f"rolls/{roll}" for roll in self.rolls.values()]
        for session in seat.get("sessions")["sessions"]:
            paths += [f"sessions/{session['id']}/{part}" for part in ("recap", "markdown", "markdown?private=true")]
        for sheet in seat.get("table")["sheets"]:
            if sheet["kind"] == "character":
                paths.append(f"sheets/{sheet['id']}/timeline")
            if sheet["portrait"]:
                paths.append(f"sheets/{sheet['id']}/portrait")
        if self.game == "power-world" and seat.token == self.mc.token:
            paths.append("narrator-notes")
        return paths

    def record(self):
        seats = seats_of(self.mc)
        return {
            "invite": f"/join/{self.invite}",
            "mc": self.mc.token,
            "rolls": self.rolls,
            "entries": self.entries,
            "seats": {
                name: {
                    "token": seat.token,
                    "link": f"/s/{seat.token}",
                    "read": {path: seat.read(path) for path in self.paths(seat)},
                }
                for name, seat in seats.items()
            },
        }
