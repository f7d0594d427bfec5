"""Cases, and the people in them."""

from tests.browser.stages import stage
from tests.cases.mystery import Mystery
from tests.routes.cases import open_case


@stage("mc", shows="cases")
def with_people_in_a_scene(cast):
    where = open_case(cast, scene=cast.mc.post("scenes", name="The nave")["id"])
    for name, hidden in (("The sexton", False), ("The verger", True)):
        cast.mc.post("people", name=name, alias="Someone in black", hidden=hidden, **where)


@stage("mc", shows="cases")
def in_the_middle_of_a_case(cast):
    mystery = Mystery(cast)
    mystery.visit(mystery.quay)
    mystery.reveal(mystery.rope)
    mystery.put(cast.vera, mystery.quay)
    clock = cast.mc.post("clocks", name="High water", case=mystery.case["id"])
    cast.mc.post(f"clocks/{clock['id']}/tick", by=2)


@stage("mc", shows="cases")
def with_the_truth_out(cast):
    mystery = Mystery(cast)
    mystery.visit(mystery.quay)
    cast.mc.patch(mystery.path, truth_shown=True)
