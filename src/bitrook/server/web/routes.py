"""The HTTP API. Each docstring is the route's text in the OpenAPI docs."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection
from starlette.types import Scope

from ...version import VERSION
from ..findings import Findings
from ..game import Game
from ..pairing import read_position
from ..pasted_positions import castling_warning, read_pasted
from ..referee import color_of, invited_color
from ..refusals import NoTokenError
from ..reviews import Progress
from ..scoresheet import pgn_of
from ..service import Caller, GameService
from . import answers, overviews
from .answers import GameState, color_name
from .errors import documented
from .limits import client_of
from .requests import (
    CreateRequest,
    DrawRequest,
    InvitationRequest,
    JoinRequest,
    MoveRequest,
    RematchRequest,
    StartRequest,
    TakebackRequest,
    ValidateRequest,
    checked_name,
    listed_ids,
)
from .states import state_text

PGN_TYPE = "application/x-chess-pgn"
NEVER_CACHED = {"Cache-Control": "no-store"}
READING = documented(404, 422, 429, 503)
POSTING = documented(400, 413, 422, 429)
JOINING = POSTING | documented(403, 404, 409, 503)
ACTING = JOINING | documented(401)


def bearer_token(scope: Scope) -> str:
    """Empty if there is none."""
    for name, value in scope["headers"]:
        if name == b"authorization":
            scheme, _, token = value.decode("latin-1").partition(" ")
            return token.strip() if scheme.lower() == "bearer" else ""
    return ""


class SeatToken(HTTPBearer):
    async def __call__(self, request: Request) -> str:  # type: ignore[override]
        if token := bearer_token(request.scope):
            return token
        raise NoTokenError("NO_TOKEN", "Send your seat's token as Authorization: Bearer TOKEN.")


class PgnResponse(Response):
    media_type = f"{PGN_TYPE}; charset=utf-8"


GameId = Annotated[str, Path(alias="id")]
Token = Annotated[str, Depends(SeatToken(description="From creating or joining the game."))]
router = APIRouter(prefix="/api", generate_unique_id_function=lambda route: route.name)


def service_of(connection: HTTPConnection) -> GameService:
    return connection.app.state.service


def caller_of(request: Request, game_id: str, token: str) -> Caller:
    return Caller(game_id, token, client_of(request.scope))


def uncached(json_text: str, status: int = 200) -> Response:
    return Response(json_text, status, NEVER_CACHED, "application/json")


def show(request: Request, game: Game) -> Response:
    return uncached(state_text(game, service_of(request).uptime.estimate()))


@router.post("/games", status_code=201, tags=["games"], responses=POSTING | documented(503))
async def create_game(request: Request, body: CreateRequest | None = None) -> answers.Created:
    """Take one seat of a new game. It starts once the other is taken."""
    challenge = (body or CreateRequest.model_validate({})).challenge(request.app.state.settings)
    seat = await service_of(request).create(challenge, client_of(request.scope))
    return answers.Created(
        id=seat.game.id, token=seat.token, invite=seat.invite, color=color_name(seat.color)
    )


@router.post("/games/{id}/moves", tags=["play"], response_model=GameState, responses=ACTING)
async def make_move(request: Request, game_id: GameId, token: Token, body: MoveRequest) -> Response:
    """Answers once the move is stored. Sending an accepted move again changes nothing."""
    caller = caller_of(request, game_id, token)
    return show(request, await service_of(request).move(caller, body.move, body.view))


@router.post("/games/{id}/join", tags=["games"], responses=JOINING)
async def join_game(request: Request, game_id: GameId, body: JoinRequest) -> answers.Joined:
    """Take the other seat. An invitation works once, or again with the same `token`."""
    name = checked_name(body.name, request.app.state.settings.max_name)
    seat = await service_of(request).join(game_id, body.invite, name, body.token)
    return answers.Joined(token=seat.token, color=color_name(seat.color))


@router.post("/games/{id}/invitation", tags=["games"], responses=JOINING)
async def check_invitation(
    request: Request, game_id: GameId, body: InvitationRequest
) -> answers.OwnSeat:
    """The side that joining would give, or the refusal that it would meet. Nothing changes."""
    game = await service_of(request).get(game_id)
    return answers.OwnSeat(color=color_name(invited_color(game, body.invite)))


@router.get(
    "/summaries",
    tags=["games"],
    response_model=overviews.Summaries,
    responses=documented(422, 429, 503),
)
async def get_summaries(
    request: Request, ids: Annotated[str, Query(description="Up to 200, with commas between.")]
) -> Response:
    """What a list of games needs, in one request."""
    service, game_ids = service_of(request), listed_ids(ids)
    games = await service.get_many(game_ids)
    summaries = overviews.summaries_of(game_ids, games, service.uptime.estimate())
    return uncached(summaries.model_dump_json())


@router.post(
    "/games/{id}/review",
    tags=["games"],
    response_model=Findings,
    responses={202: {"model": overviews.PendingReview}, **POSTING, **documented(404, 409, 503)},
)
async def review(request: Request, game_id: GameId) -> Response:
    """The engine's review of a finished game. While the answer is 202, ask again."""
    service = service_of(request)
    answer = await service.reviews.ask_for(await service.get(game_id), client_of(request.scope))
    if isinstance(answer, Progress):
        return uncached(overviews.pending_review(answer).model_dump_json(), 202)
    return uncached(answer)


@router.get("/games/{id}", tags=["games"], response_model=GameState, responses=READING)
async def get_game(request: Request, game_id: GameId) -> Response:
    """Anyone who knows the id may watch."""
    return show(request, await service_of(request).get(game_id))


@router.get(
    "/games/{id}/pgn",
    tags=["games"],
    response_class=Response,
    responses={200: {"content": {PGN_TYPE: {"schema": {"type": "string"}}}}, **READING},
)
async def get_pgn(request: Request, game_id: GameId) -> Response:
    """The game so far, with its clock times."""
    game = await service_of(request).get(game_id)
    download = {"Content-Disposition": f'attachment; filename="bitrook-{game.id}.pgn"'}
    return PgnResponse(pgn_of(game), headers=NEVER_CACHED | download)


@router.get("/games/{id}/seat", tags=["games"], responses=READING | documented(401, 403))
async def get_seat(request: Request, game_id: GameId, token: Token) -> answers.OwnSeat:
    """The side that a token plays."""
    game = await service_of(request).get(game_id)
    return answers.OwnSeat(color=color_name(color_of(game, token)))


@router.post("/games/{id}/resign", tags=["play"], response_model=GameState, responses=ACTING)
async def resign(request: Request, game_id: GameId, token: Token) -> Response:
    """Resign, or cancel a game that nobody has joined."""
    return show(request, await service_of(request).resign(caller_of(request, game_id, token)))


@router.post("/games/{id}/cancel", tags=["play"], response_model=GameState, responses=ACTING)
async def cancel(request: Request, game_id: GameId, token: Token) -> Response:
    """Cancel a game that nobody has joined. If someone just has, this does not resign."""
    return show(request, await service_of(request).cancel(caller_of(request, game_id, token)))


@router.post("/games/{id}/abort", tags=["play"], response_model=GameState, responses=ACTING)
async def abort(request: Request, game_id: GameId, token: Token) -> Response:
    """End the game with no result, while `may_abort` names your side. Later, this is refused."""
    return show(request, await service_of(request).abort(caller_of(request, game_id, token)))


@router.post("/games/{id}/takeback", tags=["play"], response_model=GameState, responses=ACTING)
async def takeback(
    request: Request, game_id: GameId, token: Token, body: TakebackRequest
) -> Response:
    """Ask to take your last move back; or accept, decline or withdraw such a request."""
    caller = caller_of(request, game_id, token)
    return show(request, await service_of(request).takeback(caller, body.action, body.view))


@router.post("/games/{id}/draw", tags=["play"], response_model=GameState, responses=ACTING)
async def draw(
    request: Request, game_id: GameId, token: Token, body: DrawRequest | None = None
) -> Response:
    """Offer, accept or decline a draw, or claim one by repetition or the 50-move rule."""
    caller, action = caller_of(request, game_id, token), (body or DrawRequest()).action
    return show(request, await service_of(request).draw(caller, action))


@router.post("/games/{id}/rematch", tags=["play"], response_model=GameState, responses=ACTING)
async def rematch(
    request: Request, game_id: GameId, token: Token, body: RematchRequest | None = None
) -> Response:
    """Once both players have asked, `rematch` names a new game with the sides changed."""
    caller, action = caller_of(request, game_id, token), (body or RematchRequest()).action
    return show(request, await service_of(request).rematch(caller, action))


@router.post("/games/{id}/hint", tags=["play"], responses=ACTING)
async def hint(request: Request, game_id: GameId, token: Token) -> answers.Hint:
    """The engine's advice to the player to move, in a game against the engine."""
    game, move = await service_of(request).hint(caller_of(request, game_id, token))
    board = game.line.board
    return answers.Hint(move=move, san=board.san(board.parse_uci(move)), ply=len(game.moves))


@router.post("/validate", tags=["server"], responses=POSTING)
async def validate_move(body: ValidateRequest) -> answers.Verdict:
    """Judge one move in any playable position. Nothing is stored."""
    return answers.verdict_on(read_position(body.fen, body.chess960), body.move)


@router.post("/start-position", tags=["server"], responses=POSTING)
async def check_start(body: StartRequest) -> answers.Start:
    """What a game created from this FEN would start with. Nothing is stored."""
    board = read_pasted(body.fen, body.chess960)
    return answers.Start(fen=board.fen(), warning=castling_warning(board, body.fen))


@router.get("/health", tags=["server"], responses=documented(429, 503))
async def health(request: Request) -> answers.Health:
    """Answers 200 while the database does."""
    await service_of(request).uptime.now()
    return answers.Health(status="ok", version=VERSION)
