"""A small prepared case: quay → belfry → crypt, with the sexton at the quay."""


class Mystery:
    def __init__(self, cast):
        self.mc = mc = cast.mc
        self.case = mc.post("cases", name="Low Tide", hook="Who rang the bell? {Nobody.}", truth="{The sea did.}")
        self.path = f"cases/{self.case['id']}"
        self.quay, self.belfry, self.crypt = (self.place(*each) for each in (("Quay", 1), ("Belfry", 2), ("Crypt", 3)))
        self.rope = self.clue(self.quay, "A wet rope", self.belfry)
        self.key = self.clue(self.belfry, "An iron key", self.crypt)
        self.sexton = mc.post("people", name="Abel Finch", alias="The sexton", scene=self.quay["id"])

    def place(self, name, depth):
        return self.mc.post("scenes", name=name, case=self.case["id"], depth=depth, prepared=True)

    def clue(self, place, text, *targets):
        leads_to = [each["id"] for each in targets]
        return self.mc.post(f"scenes/{place['id']}/handouts", kind="clue", text=text, leads_to=leads_to)

    def reveal(self, clue):
        self.mc.patch(f"handouts/{clue['id']}", hidden=False)

    def visit(self, place, **options):
        return self.mc.post(f"places/{place['id']}/visit", **options)

    def put(self, sheet, scene, **options):
        return self.mc.post(f"scenes/{scene['id']}/cast", sheet=sheet["id"], **options)

    def places(self, caller):
        return {each["name"]: each["state"] for each in caller.get(self.path)["places"]}

    def gaps(self):
        view = self.mc.get(self.path)
        names = {each["id"]: each["name"] for each in view["places"]}
        return {names[each["place"]]: each["kind"] for each in view["gaps"]}
