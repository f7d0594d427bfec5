"""Outlines made up at random, of words that look like an outline's own marks."""

import random

from sessions.files.parsers.outline.values import Clock, Clue, Effect, Extra, Move, Outline, Place, Reference, Spectrum

WORDS = [
    "rain",
    "Café",
    "港",
    "a, b",
    "x2",
    "(depth 3)",
    "(no. 2)",
    "[fog]",
    "[wet-2]",
    "{hush}",
    "{",
    "->",
    "→",
    "#",
    "##",
    "\\",
    "Clue:",
    "- Clue:",
    "Notes:",
    "- Mood:",
    "**",
    "1.",
    "<b>",
    ", 4",
    "t:",
    "```",
    "-",
    "5",
    "[[rain]]",
]


class MadeUp(random.Random):
    def name(self):
        return " ".join(self.choices(WORDS, k=self.randint(1, 3)))

    def maybe(self, make):
        return make() if self.random() < 0.5 else ""

    def text(self):
        lines = [self.choice(["", "", "  "]) + self.maybe(self.name) for _ in range(self.randint(0, 4))]
        return "\n".join(map(str.rstrip, lines)).strip()

    def some(self, make, most=2):
        return [make() for _ in range(self.randint(0, most))]

    def flag(self):
        return self.random() < 0.5

    def effect(self):
        tier, duration = self.choice([None, None, 2]), self.choice(["ongoing", "temporary", "permanent"])
        name, note = (f"{self.name()} wet", "") if tier else (self.name(), self.maybe(self.name))
        return Effect(name=name, tier=tier, duration=duration, hidden=self.flag(), note=note)

    def clock(self):
        return Clock(
            name=self.name(),
            segments=[self.maybe(self.name), *self.some(lambda: self.maybe(self.name), 4)],
            hidden=self.flag(),
        )

    def worded(self):
        text = self.text()
        return {"text": text, "name": self.maybe(self.name) if text else self.name()}

    def sheet(self, name):
        texts = {each: self.text() for each in ("description", "notes", "mc_notes")}
        effects = sorted(self.some(self.effect, 3), key=lambda effect: bool(effect.tier))
        return {"name": name, "description_shown": self.flag(), "effects": effects, **texts}

    def extra(self, name, **more):
        return Extra(
            **self.sheet(name),
            **{each: self.maybe(self.name) for each in ("alias", "mythos", "logos")},
            rating=self.randint(0, 3),
            collective_size=self.randint(0, 2),
            spectrums=self.some(lambda: Spectrum(name=f"{self.name()} hurt", limit=self.choice([None, 3]))),
            moves=self.some(lambda: Move(kind=self.choice(["soft", "hard", "custom"]), **self.worded())),
            **more,
        )

    def outline(self):
        """No two of its places or people have one name."""
        names = [f"{word} {self.name()}" for word in ("Alba", "Bly", "Cho", "Dock", "Eel", "Fen")]
        people = [self.extra(name, clocks=self.some(self.clock, 1)) for name in names[: self.randint(0, 3)]]
        places = [
            Place(**self.sheet(name), depth=self.randint(1, 9), clocks=self.some(self.clock, 1))
            for name in names[3 : self.randint(3, 6)]
        ]
        targets = [each.name for each in (*people, *places)]

        def clue():
            leads = [
                Reference(name=name, number=int(name.endswith("(no. 2)"))) for name in targets if self.random() < 0.3
            ]
            return Clue(kind=self.choice(["clue", "handout"]), leads=leads, **self.worded())

        for place in places:
            place.clues = self.some(clue)
            place.dangers = self.some(lambda: self.extra(self.name(), number=self.randint(1, 3), hidden=self.flag()), 1)
            place.people = [Extra(name=each.name, hidden=self.flag()) for each in people if self.flag()]
        texts = {each: self.text() for each in ("hook", "truth", "notes")}
        return Outline(name=self.name(), people=people, clocks=self.some(self.clock), places=places, **texts)
