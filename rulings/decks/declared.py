"""The deck rules that a pack declares, in its `[deck]` table."""

from msgspec import Struct


class DeckRules(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    limited: str | None = None
    """The rule that holds the list of limited and banned cards."""

    def enforced(self) -> tuple[str, ...]:
        """The numbers of the rules that a deck check decides."""
        return (self.limited,) if self.limited else ()

    def parameters(self) -> tuple[tuple[str, str], ...]:
        """Each rule and parameter that a deck check reads."""
        return ()
