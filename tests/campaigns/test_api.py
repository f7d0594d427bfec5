import pytest

from tests.cast import Caller


def test_a_repeat_gets_the_first_answer_and_acts_once(cast):
    path, key = f"sheets/{cast.vera['id']}/statuses", {"Idempotency-Key": "one"}
    first, again = (cast.mc.send("POST", path, {"name": "cut-2"}, key) for _ in range(2))
    assert (again.status_code, again.json()) == (201, first.json())
    assert cast.mc.send("POST", path, {"name": "cut-3"}, key).status_code == 409
    assert cast.mc.statuses(cast.vera) == ["cut-2"]
    # Keys are each seat's own.
    assert cast.ana.send("POST", path, {"name": "cut-2"}, key).json()["tier"] == 3


@pytest.mark.parametrize("token", [None, "nonsense", "0" * 50, "é" * 50])
def test_a_bad_token_gets_401(db, token):
    assert Caller(token).get("table", expect=401)["error"]["code"] == "bad_token"


@pytest.mark.parametrize(
    "body",
    ["{", "[]", '"name"', "[" * 100_000, '{"name": NaN}', '{"name": "a\\u0000"}', '{"name": "\\ud800"}'],
    ids=lambda body: body[:12],
)
def test_a_bad_body_gets_400_in_the_usual_shape(cast, body):
    response = cast.mc.client.post("/api/v1/characters", body, "application/json")
    assert (response.status_code, set(response.json()["error"]) >= {"code", "message"}) == (400, True)


def test_an_error_names_a_nested_field(cast):
    error = cast.mc.post("characters", name="Cy", themes=[{"kind": "logos"}, {"kind": "magic"}], expect=400)["error"]
    assert list(error["fields"]) == ["themes.1.kind"]


def test_unknown_routes_and_methods_answer_in_json(cast):
    assert cast.mc.get("table/", expect=404)["error"]["code"] == "not_found"
    assert cast.mc.post("table", expect=405)["error"]["code"] == "method_not_allowed"


def test_the_log_pages_back(cast):
    for number in range(60):
        cast.ana.patch(f"sheets/{cast.vera['id']}", pronouns=str(number))
    first = cast.ben.get("log")
    rest = cast.ben.get(f"log?before={first['next_before']}")
    seqs = [entry["seq"] for entry in first["entries"] + rest["entries"]]
    assert (seqs, rest["next_before"]) == (list(range(cast.ben.get("table")["seq"], 0, -1)), None)


def test_null_leaves_an_optional_field_out_except_in_a_patch(cast):
    danger = cast.mc.post("dangers", name="Gunman", alias=None, notes=None, hidden=None, spectrums=None)
    assert (danger["alias"], danger["hidden"]) == ("", True)
    cast.mc.post("dangers", name=None, expect=400)
    cast.mc.patch(f"sheets/{danger['id']}", notes=None, expect=400)
