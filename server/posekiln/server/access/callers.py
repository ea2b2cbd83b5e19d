"""Who is calling, and what they may do."""

import math
from collections.abc import Awaitable
from dataclasses import dataclass, field

from posekiln.core.errors import Reason, quoted
from posekiln.core.formats.scopes import Scope
from posekiln.server.access.budgets import CallerBudget


@dataclass(frozen=True, slots=True)
class Caller:
    name: str
    """The token's subject, which is the owner of their characters. With no auth, an address."""
    scopes: frozenset[Scope] = frozenset(Scope)
    is_backend: bool = False
    """Holds a token with a scope, and so gets a backend's limits rather than a player's."""
    budget: CallerBudget = field(default_factory=CallerBudget, compare=False)
    expiry: float = field(default=math.inf, compare=False)
    """When its token expires, in seconds since 1970."""

    def spend(self, cost: float) -> Awaitable[None]:
        """Report work that the method's `@costs` cannot foresee, such as a cache miss.

        Await it before each step, and keep a step's cost under about 50. It waits while the caller
        is over its rate or has used up its time slice, and never fails.
        """
        return self.budget.spend(cost)

    def require(self, *any_of: Scope) -> None:
        if self.scopes.isdisjoint(any_of):
            raise Reason.ACCESS_DENIED.error(
                f"This call needs a token with the scope {' or '.join(any_of)}."
            )

    def may_act_for(self, owner: str) -> bool:
        return Scope.ANY_OWNER in self.scopes or owner == self.name

    def require_owner(self, owner: str) -> None:
        if not self.may_act_for(owner):
            raise Reason.ACCESS_DENIED.error(
                f"The token is for {quoted(self.name)}, not {quoted(owner)}. "
                f"Acting for another owner needs the scope {Scope.ANY_OWNER}."
            )
