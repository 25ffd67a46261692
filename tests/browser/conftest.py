import os
import shutil

import pytest

from game.phones.messages import Wishes
from tests.support.browser.phone import Phone
from tests.support.browser.table import Table

# Playwright already turns off updates, sync and reports. With these no name resolves either.
_OFFLINE = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]


@pytest.fixture(scope="module")
def browser():
    lacking = pytest.fail if os.environ.get("CI") else pytest.skip
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        lacking("Chromium is not installed")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        lacking("playwright is not installed: it is in the `dev` extra")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(
            executable_path=chromium, args=[*_OFFLINE, "--disable-gpu"]
        )
        yield launched
        launched.close()


@pytest.fixture
def new_phone(browser):
    """Every page is held to this: no error, and no request to another origin."""
    phones = []

    def new_phone(server):
        phones.append(Phone(browser, f"{server.address}:{server.port}"))
        return phones[-1]

    yield new_phone
    for phone in phones:
        phone.close()
    assert [complaint for phone in phones for complaint in phone.complaints] == []


@pytest.fixture
def new_table():
    tables = []

    def new_table(people):
        tables.append(Table(people))
        tables[-1].server.start()
        return tables[-1]

    yield new_table
    for table in tables:
        table.server.stop()


@pytest.fixture
def sit_down(new_table, new_phone):
    """A table, and a phone in the lobby for each name."""

    def sit_down(*names):
        table, phones = new_table(len(names)), []
        for name in names:
            phones.append(new_phone(table.server))
            phones[-1].join(table.server.page_url(), name)
            table.take(Wishes)  # a page's last word on sitting down
            phones[-1].page.get_by_text("You have a seat").wait_for()
        return table, phones

    return sit_down
