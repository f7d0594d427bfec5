"""Through nginx with TLS, set up in each of the ways that tunnels speak."""

import re
from contextlib import contextmanager
from functools import partial

import pytest
from websockets.sync.client import connect

from tests.hosting.clients import Table, fetch, hear
from tests.hosting.test_behind_a_proxy import NAME, Site, nginx
from tests.running import Server, free_port

ADDRESS = f"https://{NAME}"
FORWARDED = "proxy_set_header X-Forwarded-For $remote_addr; proxy_set_header X-Forwarded-Proto https;"
MANNERS = {
    "usual": f"proxy_set_header Host $http_host; {FORWARDED}",
    "renaming": f"proxy_set_header Host localhost; proxy_set_header X-Forwarded-Host $http_host; {FORWARDED}",
    "silent": "proxy_set_header Host $http_host;",
}
SITE = """
server {{ listen 127.0.0.1:{port} ssl; ssl_certificate fullchain.pem; ssl_certificate_key privkey.pem;
    location / {{ proxy_pass {target}; proxy_http_version 1.1; {headers}
        proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade; }} }}
"""


@contextmanager
def tunnels_to(server):
    ports = {manner: free_port() for manner in MANNERS}
    sites = [SITE.format(port=ports[manner], target=server.url, headers=MANNERS[manner]) for manner in MANNERS]
    with nginx(server.data, "".join(sites), *ports.values()):
        yield {manner: Site(server, server.data, None, port) for manner, port in ports.items()}


@pytest.fixture(scope="module")
def told(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("told"), flags=["--tunnel", ADDRESS]) as server, tunnels_to(server) as sites:
        yield sites


@pytest.fixture(scope="module")
def untold(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("untold")) as server, tunnels_to(server) as sites:
        yield sites


def start_a_campaign(get, origin):
    """The two cookies that a browser is given, and the page that it comes to."""
    home = get("/")
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', home.text)[1]
    headers = {"Cookie": home.headers["Set-Cookie"].split(";")[0], "Content-Type": "application/x-www-form-urlencoded"}
    made = get("/", "POST", f"csrfmiddlewaretoken={token}&name=Rain&game=city-of-mist", headers | {"Origin": origin})
    cookies = [home.headers["Set-Cookie"], made.headers["Set-Cookie"]]
    return cookies, get(made.headers["Location"], headers={"Cookie": cookies[1].split(";")[0]})


@pytest.mark.parametrize("manner", MANNERS)
def test_one_flag_carries_forms_links_and_updates(told, manner):
    site = told[manner]
    cookies, people = start_a_campaign(site.fetch, ADDRESS)
    assert all("; Secure" in cookie for cookie in cookies)
    assert f"{ADDRESS}/join/" in people.text
    table = Table(site.server)
    address = f"wss://{NAME}/c/{table.id}/live?page=character&subject={table.sheet}"
    headers = {"Origin": ADDRESS, "Cookie": f"seat_{table.id}={table.ana}"}
    with connect(address, sock=site.dial(), ssl=site.trust, additional_headers=headers) as page:
        hear(page, "Vera")
        table.add_tag("rope")
        hear(page, "rope")


def test_localhost_works_beside_it_and_gives_the_tunnels_links(told):
    server = told["usual"].server
    cookies, people = start_a_campaign(partial(fetch, server), server.url)
    assert not any("Secure" in cookie for cookie in cookies)
    assert "Strict-Transport-Security" not in people.headers
    assert f"{ADDRESS}/join/" in people.text
    assert f"{ADDRESS}/s/" in server.run("links", "--tunnel", NAME).stdout


@pytest.mark.parametrize(("host", "status"), [(NAME, 301), ("localhost", 302), ("192.168.1.20:8000", 302)])
def test_plain_http_is_redirected_for_good_only_under_the_tunnels_own_name(told, host, status):
    answer = fetch(told["usual"].server, "/restore?a=1", headers={"Host": host, "X-Forwarded-Proto": "http"})
    assert (answer.status, answer.headers["Location"]) == (status, f"{ADDRESS}/restore?a=1")


@pytest.mark.parametrize("manner", MANNERS)
def test_a_tunnel_that_nobody_named_gets_the_fix(untold, manner):
    site = untold[manner]
    # A tunnel that adds no header shows only when a browser sends a form.
    answers = [site.fetch("/", "POST", "", {"Origin": ADDRESS}), *([] if manner == "silent" else [site.fetch("/")])]
    assert {(answer.status, f"--tunnel</code> <code>{ADDRESS}<" in answer.text) for answer in answers} == {(400, True)}
    assert {site.fetch(path).status for path in ("/static/css/base.css", "/healthz", "/api/schema")} == {200}


@pytest.mark.parametrize("manner", MANNERS)
def test_so_does_one_whose_address_has_changed(told, manner):
    answer = told[manner].fetch("/", "POST", "", {"Host": "new.example.org", "Origin": "https://new.example.org"})
    assert (answer.status, "--tunnel</code> <code>https://new.example.org<" in answer.text) == (400, True)


def test_a_button_gets_it_too(untold):
    answer = untold["usual"].fetch("/", "POST", "", {"Origin": ADDRESS, "HX-Request": "true"})
    assert (answer.status, f'--tunnel {ADDRESS}"' in answer.text) == (400, True)


def test_a_phone_on_the_laptops_own_network_is_sent_to_the_tunnel(client, settings):
    settings.TUNNEL = settings.PUBLIC_URL = ADDRESS
    settings.HTTPS, settings.TRUSTED_PROXIES = True, ["127.0.0.1/32"]
    answer = client.get("/", HTTP_HOST="192.168.1.20:8000", REMOTE_ADDR="192.168.1.31")
    assert (answer.status_code, answer["Location"]) == (302, f"{ADDRESS}/")


def test_another_sites_form_is_not_taken_for_a_tunnel(untold):
    answer = fetch(untold["usual"].server, "/", "POST", "", {"Origin": "https://elsewhere.test"})
    assert (answer.status, "elsewhere.test" in answer.text) == (403, False)


@pytest.mark.parametrize("address", ["http://table.example.org", "https://example.org/table", ""])
def test_a_wrong_address_is_named(tmp_path, address):
    assert "like https://table.example.net, with no path" in Server(tmp_path).run("serve", "--tunnel", address).stderr
