"""The web page: a fixed set of files, read once, and the pieces of `bitrook.svg`."""

import hashlib
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from ... import svg
from ...rules.piece import Piece
from ...svg.pieces import PIECES, piece_id

STATIC = Path(__file__).with_name("static")
MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def page_files() -> dict[str, bytes]:
    files = {
        path.name: path.read_bytes() for path in STATIC.iterdir() if path.suffix in MEDIA_TYPES
    }
    for piece in map(Piece.from_symbol, PIECES):
        files[f"{piece_id(piece)}.svg"] = svg.piece(piece).encode()
    return files


def page_router() -> APIRouter:
    router = APIRouter(include_in_schema=False)
    files = page_files()
    tag = f'"{hashlib.sha256(b"".join(sorted(files.values()))).hexdigest()[:16]}"'
    headers = HEADERS | {"ETag": tag}

    @router.api_route("/static/{name}", methods=["GET", "HEAD"])
    async def static_file(request: Request, name: str) -> Response:
        if name not in files:
            raise HTTPException(404)
        if request.headers.get("if-none-match") == tag:
            return Response(status_code=304, headers=headers)
        return Response(files[name], headers=headers, media_type=MEDIA_TYPES[Path(name).suffix])

    @router.api_route("/", methods=["GET", "HEAD"])
    async def index(request: Request) -> Response:
        return await static_file(request, "index.html")

    return router
