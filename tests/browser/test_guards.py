"""What a name, or another site's page, cannot do."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from game.phones.server import LOOPBACK

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=f()>"
OPENS_A_SOCKET = """(url) => new Promise((tell) => {
  const socket = new WebSocket(url);
  socket.onopen = () => tell(true);
  socket.onerror = () => tell(false);
})"""


@pytest.fixture
def another_site(tmp_path):
    (tmp_path / "index.html").write_text("<title>Another site</title>", encoding="utf-8")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer((LOOPBACK, 0), handler) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        yield f"http://{LOOPBACK}:{site.server_port}/"
        site.shutdown()


def test_a_name_that_looks_like_markup_stays_text(sit_down):
    table, phones = sit_down(MARKUP, "Bert")
    for phone in phones:
        phone.page.locator(".lobby").get_by_text(MARKUP).wait_for()
    table.deal("classic", 0)
    for phone in phones:
        phone.page.locator("#game").wait_for()
        phone.page.get_by_role("button", name="News").tap()
        assert MARKUP in phone.page.locator("#news").text_content()
        assert phone.page.locator("img[src=x], [onerror]").count() == 0


def test_a_page_from_another_origin_cannot_connect_even_with_the_key(
    browser, new_table, another_site
):
    server = new_table(1).server
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(server.page_url())
        assert page.evaluate(OPENS_A_SOCKET, server.socket_url())
        page.goto(another_site)
        with page.expect_console_message(lambda message: "403" in message.text):
            assert not page.evaluate(OPENS_A_SOCKET, server.socket_url())
