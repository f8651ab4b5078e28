"""Figures, and the table that they are printed in."""
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """One of Belfry's. `at_most` and `at_least` bound its ratio to the peer's, and `limit` the figure itself."""

    name: str
    unit: str
    belfry: float
    peer: float | None = None
    at_most: float | None = None
    at_least: float | None = None
    limit: float | None = None

    def reaches(self) -> list[tuple[str, bool]]:
        found = []
        if self.peer is not None and self.at_most is not None:
            found.append((f"≤ {self.at_most:g} ×", self.belfry <= self.at_most * self.peer))
        if self.peer is not None and self.at_least is not None:
            found.append((f"≥ {self.at_least:g} ×", self.belfry >= self.at_least * self.peer))
        if self.limit is not None:
            found.append((f"≤ {self.limit:g} {self.unit}", self.belfry <= self.limit))
        return found

    def is_met(self) -> bool:
        return all(met for _, met in self.reaches())

    def line(self) -> str:
        reach = ", ".join(text for text, _ in self.reaches())
        return _columns(self.name, f"{rounded(self.belfry)} {self.unit}",
                        "" if self.peer is None else f"{rounded(self.peer)} {self.unit}",
                        f"{rounded(self.belfry / self.peer)} ×" if self.peer else "",
                        reach and f"{'met   ' if self.is_met() else 'MISSED'} {reach}")


def rounded(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def heading(title: str) -> str:
    return _columns(title, "Belfry", "peer", "ratio", "reach")


def _columns(name: str, belfry: str, peer: str, ratio: str, reach: str) -> str:
    return f"{name:<56}{belfry:>14}{peer:>14}{ratio:>10}  {reach}".rstrip()
