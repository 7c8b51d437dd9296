"""Every refusal is answered as {reason, message, squares}, with the usual status."""

import json
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from ...rules.errors import quoted
from .. import refusals
from ..refusals import RefusedError
from .answers import Refusal

STATUSES: dict[type[RefusedError], int] = {
    refusals.NoTokenError: 401,
    refusals.ForbiddenError: 403,
    refusals.NotFoundError: 404,
    refusals.TooSlowError: 408,
    refusals.ConflictError: 409,
    refusals.TooLargeError: 413,
    refusals.FaultyInputError: 422,
    refusals.TooManyError: 429,
    refusals.UnavailableError: 503,
}
HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    408: {"Connection": "close"},
    413: {"Connection": "close"},
    429: {"Retry-After": "1"},
    503: {"Retry-After": "1"},
}
MEANINGS = {
    400: "The body cannot be read.",
    401: "There is no bearer token.",
    403: "The token or invitation is wrong, or it is not this player's turn.",
    404: "There is no such game.",
    409: "The game is not in the state that the request needs.",
    413: "The body is too large.",
    422: "The move is illegal, or a field is faulty.",
    429: "Too many requests.",
    503: "The database does not answer.",
}
FAULTS_SHOWN = 3


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Refusal, "description": MEANINGS[status]} for status in statuses}


def refusal(
    status: int,
    reason: str,
    message: str,
    squares: Sequence[str] = (),
    headers: Mapping[str, str] | None = None,
) -> Response:
    body = json.dumps({"reason": reason, "message": message, "squares": list(squares)})
    return Response(body, status, headers or HEADERS.get(status), "application/json")


def response_to(error: RefusedError) -> Response:
    return refusal(STATUSES[type(error)], error.reason, error.message, error.squares)


def describe_fault(fault: Mapping[str, Any]) -> str:
    if fault["type"] == "json_invalid":
        return f"The body is not JSON: {fault['ctx']['error']} at character {fault['loc'][-1]}."
    field = ".".join(map(str, fault["loc"][1:]))
    if not field:
        return "The body must be a JSON object."
    if fault["type"] == "extra_forbidden":
        return f"There is no field {quoted(field)}."
    return f"{field}: {fault['msg'].removeprefix('Value error, ')}."


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(RefusedError)
    async def refused(request: Request, error: RefusedError) -> Response:
        return response_to(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        faults = map(describe_fault, error.errors()[:FAULTS_SHOWN])
        return refusal(422, "BAD_REQUEST", " ".join(faults))

    @app.exception_handler(HTTPException)
    async def misdirected(request: Request, error: HTTPException) -> Response:
        reason = HTTPStatus(error.status_code).name
        return refusal(error.status_code, reason, f"{error.detail}.", headers=error.headers)
