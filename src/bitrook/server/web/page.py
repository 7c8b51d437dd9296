"""The web page: a fixed set of files, read once, and the pieces of `bitrook.svg`."""

import hashlib
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from ... import svg
from ...rules.piece import Piece
from ...svg.pieces import PIECES, piece_id
from ..settings import Settings

STATIC = Path(__file__).with_name("static")
MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
FOR_GOOD = "max-age=31536000, immutable"
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def page_files() -> dict[str, bytes]:
    files = {
        path.relative_to(STATIC).as_posix(): path.read_bytes()
        for path in STATIC.rglob("*")
        if path.suffix in MEDIA_TYPES
    }
    for piece in map(Piece.from_symbol, PIECES):
        files[f"{piece_id(piece)}.svg"] = svg.piece(piece).encode()
    return files


def page_router(settings: Settings) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    files = page_files()
    first_move_time = str(settings.first_move_seconds).encode()
    files["index.html"] = files["index.html"].replace(b"FIRST_MOVE_SECONDS", first_move_time)
    edition = hashlib.sha256(b"".join(sorted(files.values()))).hexdigest()[:16]
    tag = f'"{edition}"'
    # The page names its files by edition, so a browser asks for each of its many modules only once.
    files["index.html"] = files["index.html"].replace(b'"static/', f'"static/{edition}/'.encode())

    def answer(request: Request, name: str, caching: str = "no-cache") -> Response:
        if name not in files:
            raise HTTPException(404)
        headers = HEADERS | {"ETag": tag, "Cache-Control": caching}
        if request.headers.get("if-none-match") == tag:
            return Response(status_code=304, headers=headers)
        return Response(files[name], headers=headers, media_type=MEDIA_TYPES[Path(name).suffix])

    @router.api_route("/static/{name}", methods=["GET", "HEAD"])
    async def static_file(request: Request, name: str) -> Response:
        return answer(request, name)

    @router.api_route("/static/{asked_edition}/{name:path}", methods=["GET", "HEAD"])
    async def file_of_edition(request: Request, asked_edition: str, name: str) -> Response:
        """During an upgrade, another process may have named an edition that this one lacks."""
        return answer(request, name, FOR_GOOD if asked_edition == edition else "no-store")

    @router.api_route("/", methods=["GET", "HEAD"])
    async def index(request: Request) -> Response:
        return answer(request, "index.html")

    return router
