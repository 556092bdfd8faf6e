"""What a fact is about. To do without a fact is to do without all others on the same topic."""

from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache

from crew_solver.game.cards import Card
from crew_solver.prover import facts

Topics = frozenset[Hashable]


BROAD_TOPICS = (
    facts.OnlyFollower,
    facts.SetAside,
    facts.ForTheLast,
    facts.FewToFollowWith,
    facts.RoundsLeft,
    facts.TooEarly,
    facts.OnlyCards,
    facts.NoRoom,
    facts.KeepsTheLead,
    facts.DrainedByDiscards,
    facts.MustDiscard,
    facts.StillFollows,
    facts.Drained,
    facts.SharesATrick,
    facts.NoTrickToSpare,
)
"""Each is the topic of all facts of its kind. Many a proof can do without a whole kind."""


def is_among(fact: facts.Fact, topics: Topics) -> bool:
    return not topics.isdisjoint((type(fact), *topics_of(fact)))


def closing(card: Card, way: facts.Way) -> Hashable:
    """The topic of every fact that rules out this way to win the card."""
    return card, way


@lru_cache(maxsize=1 << 12)
def topics_of(fact: facts.Fact) -> Topics:
    """They leave out the details that change with what else is known."""
    match fact:
        case facts.CannotShed() | facts.NobodyLeads() | facts.NoRoom():
            return frozenset([closing(fact.aim.card, fact.way)])
        case facts.CannotPlay() | facts.NoDiscard() | facts.NoRuff() | facts.CannotLead():
            return frozenset(closing(fact.aim.card, way) for way in fact.ways)
        case facts.TooEarly(obstacle):
            return topics_of(obstacle)
        case facts.MustShed(aim, seat) | facts.StillFollows(aim, seat):
            about: Hashable = aim.card, seat
        case facts.OnlyCards(card, seat) | facts.OnlyFollower(card, seat):
            about = card, seat
        case facts.SetAside(playable) | facts.ForTheLast(playable):
            about = playable.seat, playable.tasks
        case facts.MustDiscard(seat, cards, _, card):
            about = card, seat, cards[0].suit
        case facts.Drained(suit, _, card) | facts.DrainedByDiscards(suit, _, card):
            about = card, suit, fact.shedder, fact.kept
        case facts.Ways(aim, ways) if len(ways) > 1:
            about = aim.card, ways
        case facts.RoundsLeft(suit, card, later):
            about = card, suit, later
        case facts.FewToFollowWith(seat, kept, _, _, card):
            about = card, seat, kept[0].suit
        case facts.FewerRounds(suit):
            about = suit
        case facts.KeepsTheLead(card) | facts.NoTrickToSpare(card) | facts.SharesATrick(card):
            about = card
        case facts.Ordered() | facts.HasToWait() | facts.LastTricks() | facts.TurnsUp():
            about = fact
        case _:
            return frozenset()
    return frozenset([(type(fact).__name__, about)])


def gist_of(supposition: facts.Supposition | None) -> Hashable:
    """The same for a case, which is thus known again in an argument that has other facts."""
    match supposition:
        case facts.IfWay():
            return replace(supposition, winners=())
        case facts.IfFollows():
            return replace(supposition, harmless=())
        case facts.IfSaves(task, seat, cards):
            return task, seat, cards[0].suit
    return supposition
