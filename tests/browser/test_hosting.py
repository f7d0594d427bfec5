"""What a host's choices and mishaps look like to a visitor."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.visitors import PHONE, Visitors, button
from tests.running import Server


def test_the_api_page_works_under_the_content_security_policy(visitors):
    page = visitors.arrive(path="/api/docs")
    page.get_by_placeholder("Filter by tag").fill("demo")
    page.locator(".opblock-tag", has_text="demo").click()
    demo = page.locator(".opblock", has_text="/api/v1/demo")
    demo.locator(".opblock-summary-control").click()
    button(demo, "Try it out").click()
    demo.locator("textarea").fill("{}")
    button(demo, "Execute").click()
    expect(demo.locator(".live-responses-table")).to_contain_text('"token"')


def test_the_host_password_is_asked_for_once(browser, tmp_path):
    with Server(tmp_path, LAMPLIGHT_HOST_PASSWORD="open sesame") as server:
        visitors = Visitors(browser, server)
        page = visitors.arrive(PHONE)
        for password in ("a guess", "open sesame"):
            expect(button(page, "Create the campaign")).to_have_count(0)
            page.get_by_label("Host password").fill(password)
            button(page, "Unlock").click()
            expect(page.locator("form[data-state=saving]")).to_have_count(0)
        button(page, "Create the campaign").click()
        page.wait_for_url("**/people?new")
        visitors.leave()


def test_an_edit_outlives_a_locked_database(visitors, server):
    seats = visitors.table("Ana:Vera")
    page = visitors.sit(seats["Ana"])
    name = page.locator("main [data-save][name=name]").first
    with closing(sqlite3.connect(server.data / "lamplight.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        name.fill("Vera Lux")
        name.blur()
        expect(page.get_by_role("alert")).to_contain_text("The database is locked")
    assert "/edit" in visitors.errors.pop()
    expect(name).to_have_value("Vera Lux")
    button(page, "Save mine").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert server.call("GET", f"sheets/{seats['Vera']['id']}", seats["mc"])["name"] == "Vera Lux"
