"""`posekiln token`."""

from typing import Annotated

import typer

from posekiln.cli.hosting.flags import JwtAudience, JwtIssuer, JwtOwnerClaim
from posekiln.core.formats.scopes import Scope
from posekiln.core.process import defaults


def token(
    subject: Annotated[str, typer.Argument(metavar="OWNER", help="Whose token it is.")],
    jwt_secret: Annotated[str, typer.Option(help="The server's shared secret.")],
    scope: Annotated[list[Scope] | None, typer.Option(help="Grant this. Repeatable.")] = None,
    admin: Annotated[bool, typer.Option("--admin", help="Grant every scope.")] = False,
    hours: Annotated[float, typer.Option(min=0, max=1e6, help="How long it lasts.")] = 12,
    jwt_audience: JwtAudience = defaults.JWT_AUDIENCE,
    jwt_issuer: JwtIssuer = None,
    jwt_owner_claim: JwtOwnerClaim = "sub",
) -> None:
    """Print a token, for a pipeline, a backend or development. Players get theirs by logging in."""
    from posekiln.server.access.tokens import make_token

    scopes = list(Scope) if admin else scope or []
    print(
        make_token(
            jwt_secret,
            subject,
            scopes,
            seconds=hours * 3600,
            audience=jwt_audience,
            issuer=jwt_issuer,
            owner_claim=jwt_owner_claim,
        )
    )
