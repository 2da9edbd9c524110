"""Words, with where they came from. Whatever repeats or quotes them passes their origin on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Origin:
    """The sources of some words, and their audience. With no field set, anybody may have them."""

    memories: frozenset[str] = frozenset()  # Ids. Forgetting one of them erases the words.
    household: bool = False  # They aren't for guests, and aren't published.
    owners: frozenset[str] = frozenset()  # The folded names of those whose private words they hold.

    def __or__(self, other: "Origin") -> "Origin":
        """The origin of words that draw on both."""
        return Origin(
            self.memories | other.memories,
            self.household or other.household,
            self.owners | other.owners,
        )

    @property
    def is_nobodys(self) -> bool:
        return self.owners >= NOBODY.owners


PUBLIC = Origin()
HOUSEHOLD = Origin(household=True)
NOBODY = Origin(household=True, owners=frozenset({""}))  # A PIN, or a secret with no owner.


@dataclass(frozen=True)
class Reply:
    """What Jeremy says in one turn."""

    text: str
    origin: Origin = PUBLIC
