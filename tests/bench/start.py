"""From `serve` to the first answer, once the data folder exists."""

from time import perf_counter

from tests.support.remote import Remote

from .common import fresh_server, verdict


def run() -> None:
    seconds = []
    with fresh_server(workers=2) as server:
        for _ in range(5):
            server.kill()
            began = perf_counter()
            server.start()
            assert Remote(server).ask("/en/").status == 200
            seconds.append(perf_counter() - began)
    print(
        f"home page after {min(seconds):.2f} to {max(seconds):.2f} s (n=5); "
        f"at most 3: {verdict(max(seconds) <= 3)}"
    )
