"""The plans for special rules: who has to lose which cards, and what is kept for the end."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from crew_solver.analysis.walkthrough.story import Story
from crew_solver.game import goals
from crew_solver.game.cards import ROCKET, Card, Suit, in_order, of_suit
from crew_solver.game.position import Position
from crew_solver.game.setup import JARVIS
from crew_solver.wording import Phrase, say, say_count

_SHORTEST_RUN = 3
_MANY_ROCKETS = 3


def plan_for_the_rules(story: Story) -> Iterator[Phrase]:
    if story.seats_take_turns:
        yield from _balance(story)
    for goal in story.goals:
        if isinstance(goal, goals.InLastTrick) and goal.card not in story.game.played:
            yield _waiting(story, goal.card)
    yield from _owed_tricks(story)
    for seat in filter(story.avoids_tricks, story.game.seats):
        yield from _dangers(story, seat)
    if nines := in_order(story.to_lose & story.game.position.holders().keys()):
        yield _how_the_nines_lose(story, nines)
    rockets = [card for card in of_suit(story.to_win, ROCKET) if card not in story.game.played]
    if len(rockets) > 1:
        yield say(
            "Two rockets must never meet, and a rocket lead draws one from every seat that has "
            "any. So they are played one at a time: {ways:list}.",
            ways=[
                _how_a_rocket_wins(story, card)
                for card in sorted(rockets, key=story.trick_of.__getitem__)
            ],
        )


def _how_the_nines_lose(story: Story, nines: Sequence[Card]) -> Phrase:
    fates, start = _how_they_lose(story, nines), story.before[1]
    if any(len(start.cards_of(seat)) > start.last_trick for seat in story.game.seats):
        return say(
            "A 9 is safe only as a discard, under a rocket, or left over: {fates:list}.",
            fates=fates,
        )
    return say("A 9 is safe only as a discard or under a rocket: {fates:list}.", fates=fates)


def the_last_trick(story: Story) -> Iterator[Phrase]:
    """If a rule is about that trick."""
    last = story.before[1].last_trick
    is_asked_for = any(
        isinstance(goal, goals.InLastTrick) or (isinstance(goal, goals.WinsTricks) and goal.last)
        for goal in story.goals
    )
    if is_asked_for and story.to_come[0] < last:
        trick = story.tricks[last]
        yield say(
            "For the last trick the seats keep: {cards}. {leader} leads it, and {best} wins.",
            cards=[
                say("{seat} {card}", seat=seat, card=card)
                for seat, card in story.plays[last].items()
            ],
            leader=trick.leader,
            best=trick.winning_card,
        )


def _waiting(story: Story, card: Card) -> Phrase:
    seat = story.holder(card)
    guards = len(of_suit(story.game.position.cards_of(seat), card.suit)) - 1
    if seat == JARVIS or story.game.position.draw_ahead:
        return say(
            "The hard task is {card}: {seat} has to keep it to the end, so {suit} may not be led "
            "while {seat} has only that card to follow with.",
            card=card,
            seat=seat,
            suit=card.suit,
        )
    if not guards:
        return say(
            "The hard task is {card}: {seat} has no other {suit} card, so nobody may lead {suit} "
            "before the last trick.",
            card=card,
            seat=seat,
            suit=card.suit,
        )
    return say_count(
        "The hard task is {card}: {seat} has to keep it to the end, so {suit} may be led only "
        "once before then.",
        "The hard task is {card}: {seat} has to keep it to the end, so {suit} may be led only "
        "{count} times before then.",
        guards,
        card=card,
        seat=seat,
        suit=card.suit,
    )


def _winners_of(story: Story, seat: str) -> list[Card]:
    tricks = [story.tricks[number] for number in story.to_come]
    return [trick.winning_card for trick in tricks if trick.winner == seat]


def _dangerous_cards(story: Story, seat: str) -> list[Card]:
    return [card for card in story.game.position.cards_of(seat) if story.is_dangerous(card, seat)]


def _low_winners(story: Story, seat: str) -> list[Card]:
    return [card for card in _winners_of(story, seat) if not story.is_dangerous(card, seat)]


def _balance(story: Story) -> Iterator[Phrase]:
    seats = story.game.seats
    yield say(
        "The seats have to take turns: none may win again until all the others have caught up."
    )
    share, extra = divmod(story.before[1].last_trick, len(seats))
    if extra:
        yield say_count(
            "So one seat wins {more} of the tricks, and each other seat {share}.",
            "So {count} seats win {more} of the tricks each, and each other seat {share}.",
            extra,
            share=share,
            more=share + 1,
        )
    else:
        yield say("So each seat wins {share} of the tricks.", share=share)
    yield from _turns_taken_by_rockets(story)
    weakest = max(seats, key=lambda seat: len(_low_winners(story, seat)))
    strongest = max(seats, key=lambda seat: len(_dangerous_cards(story, seat)))
    if low := _low_winners(story, weakest):
        yield say(
            "The others help {seat} to its turns: they let it win with {cards}.",
            seat=weakest,
            cards=low,
        )
    high, winners = _dangerous_cards(story, strongest), _winners_of(story, strongest)
    spare = [card for card in high if card not in winners]
    if len(high) > len(winners):
        yield say(
            "{seat} is likely to win tricks with {cards}, but gets too few turns for that, so "
            "{fates:list}.",
            seat=strongest,
            cards=in_order(high),
            fates=_how_they_lose(story, spare),
        )


def _turns_taken_by_rockets(story: Story) -> Iterator[Phrase]:
    for seat in story.game.seats:
        winners = _winners_of(story, seat)
        rockets = of_suit(winners, ROCKET)
        if len(rockets) >= _MANY_ROCKETS:
            yield say(
                "{seat}'s rockets take {count} of its turns (tricks {numbers}), so it has to lose "
                "tricks with its colour cards in between.",
                seat=seat,
                count=len(rockets),
                numbers=sorted(story.trick_of[card] for card in rockets),
            )


def _owed_tricks(story: Story) -> Iterator[Phrase]:
    """Those before the last, which has a sentence of its own."""
    last = story.before[1].last_trick
    ends_there = any(isinstance(goal, goals.WinsTricks) and goal.last for goal in story.goals)
    owed = [n for n in story.to_come if story.is_owed(n) and not (n == last and ends_there)]
    if len(owed) == 1 and _has_become_the_highest(story, owed[0]):
        best = story.tricks[owed[0]].winning_card
        yield say(
            "{seat} takes trick {number} with {card}, once the higher {suit} cards of the others "
            "are gone.",
            seat=story.tricks[owed[0]].winner,
            number=owed[0],
            card=best,
            suit=best.suit,
        )
    elif owed:
        takes = say_count(
            "{seat} takes trick {numbers} with {cards}",
            "{seat} takes tricks {numbers} with {cards}",
            len(owed),
            seat=story.tricks[owed[0]].winner,
            numbers=owed,
            cards=[story.tricks[number].winning_card for number in owed],
        )
        if any(story.could_be_taken_by(number) for number in owed):
            yield say("{clause}, and the others stay under.", clause=takes)
        else:
            yield say("{clause}.", clause=takes)


def _has_become_the_highest(story: Story, number: int) -> bool:
    """Whether the winning card is by then the highest of its suit, and was not at first."""
    trick = story.tricks[number]

    def is_the_highest(position: Position) -> bool:
        others = [card for card, seat in position.holders().items() if seat != trick.winner]
        rivals = of_suit(others, trick.winning_card.suit)
        return not any(card.beats(trick.winning_card) for card in rivals)

    return is_the_highest(story.before[number]) and not is_the_highest(story.game.position)


def _dangers(story: Story, seat: str) -> Iterator[Phrase]:
    winners = _winners_of(story, seat)
    cards: Sequence[Card] = [card for card in _dangerous_cards(story, seat) if card not in winners]
    late = list(filter(story.is_a_late_danger, story.cards_to_come(seat)))
    if cards:
        yield say(
            "The danger is that {seat} wins a trick that it may not, with {cards:code}: "
            "{fates:list}.",
            seat=seat,
            cards=cards,
            fates=_how_they_lose(story, cards),
        )
    elif _dangerous_cards(story, seat):
        yield say("{seat} needs its high cards for the tricks that it has to win.", seat=seat)
    elif not late:
        yield say(
            "{seat} has no high card to lose, so it is enough that the others play above it "
            "whenever it has to follow.",
            seat=seat,
        )
    if late:
        yield say(
            "As the high cards of the others go, lower ones of {seat} become a danger: "
            "{fates:list}.",
            seat=seat,
            fates=_how_they_lose(story, late),
        )
    yield from _the_run_at_the_end(story, seat)


def _the_run_at_the_end(story: Story, seat: str) -> Iterator[Phrase]:
    """If the seat only discards in the last tricks."""

    def is_a_discard(number: int) -> bool:
        card = story.plays[number][seat]
        return story.is_discarded(card) and card.suit is not ROCKET

    run = list(takewhile(is_a_discard, reversed(story.to_come)))
    if len(run) >= _SHORTEST_RUN:
        yield say(
            "From trick {number} on {seat} is safe: the others lead only what it cannot follow.",
            number=run[-1],
            seat=seat,
        )


def _how_they_lose(story: Story, cards: Sequence[Card]) -> list[Phrase]:
    """In playing order, with the discards on one suit together."""
    played = sorted(
        (card for card in cards if card in story.trick_of), key=story.trick_of.__getitem__
    )
    groups: dict[Suit | Card, list[Card]] = {}
    for card in played:
        is_a_discard = story.is_discarded(card) and card.suit is not ROCKET
        led = story.tricks[story.trick_of[card]].cards[0].suit
        groups.setdefault(led if is_a_discard else card, []).append(card)
    fates = [
        _under_a_higher_card(story, key) if isinstance(key, Card) else _discarded(story, key, group)
        for key, group in groups.items()
    ]
    return fates + [say("{card} is left over", card=card) for card in cards if card not in played]


def _discarded(story: Story, led: Suit, cards: Sequence[Card]) -> Phrase:
    numbers = sorted({story.trick_of[card] for card in cards})
    return say_count(
        "{cards} is discarded on {suit:all} {when}",
        "{cards} are discarded on {suit:all} {when}",
        len(cards),
        cards=cards,
        suit=led,
        when=say_count("in trick {numbers}", "in tricks {numbers}", len(numbers), numbers=numbers),
    )


def _under_a_higher_card(story: Story, card: Card) -> Phrase:
    number = story.trick_of[card]
    best = story.tricks[number].winning_card
    return say("{card} goes under {best} in trick {trick}", card=card, best=best, trick=number)


def _how_a_rocket_wins(story: Story, card: Card) -> Phrase:
    led = story.tricks[story.trick_of[card]].cards[0].suit
    if led is ROCKET:
        return say("{card} is led when nobody else has one", card=card)
    seat = story.holder(card)
    if story.has_none(seat, led):
        return say("{card} on a {suit} lead, as {seat} has none", card=card, seat=seat, suit=led)
    if story.hides_the_led_suit(card):
        return say("{card} when {seat} has no {suit} card face up", card=card, seat=seat, suit=led)
    return say("{card} when {seat} is out of {suit}", card=card, seat=seat, suit=led)
