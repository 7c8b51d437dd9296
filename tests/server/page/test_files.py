"""How the page's files are served."""

import re


def test_only_the_files_of_the_current_edition_are_cached_for_good(server):
    index = server.http.get("/")
    assert index.headers["cache-control"] == "no-cache"
    unchanged = server.http.get("/", headers={"If-None-Match": index.headers["etag"]})
    assert unchanged.status_code == 304
    (edition,) = set(re.findall(r'"static/(\w+)/', index.text))
    current = server.http.get(f"/static/{edition}/net/api.js")
    other = server.http.get("/static/other/net/api.js")
    assert "immutable" in current.headers["cache-control"]
    assert (other.headers["cache-control"], other.text) == ("no-store", current.text)
    assert server.http.get(f"/static/{edition}/net/absent.js").status_code == 404
