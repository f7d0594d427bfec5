"""Cases, and the people in them."""

from tests.browser.stages import stage
from tests.routes.cases import open_case


@stage("mc", shows="cases")
def with_people_in_a_scene(cast):
    where = open_case(cast, scene=cast.mc.post("scenes", name="The nave")["id"])
    for name, hidden in (("The sexton", False), ("The verger", True)):
        cast.mc.post("people", name=name, alias="Someone in black", hidden=hidden, **where)
