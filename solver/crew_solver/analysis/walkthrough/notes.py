"""The notes on each trick of a line: what it achieves, and the choices that mattered."""

from collections.abc import Iterable, Iterator, Sequence

from crew_solver.analysis.walkthrough.purposes import choices_that_matter
from crew_solver.analysis.walkthrough.story import Cause, Role, Story
from crew_solver.analysis.walkthrough.voids import free_to_discard, void_made_by, voids_by_following
from crew_solver.game.cards import ROCKET, Card, cards_in, of_suit
from crew_solver.game.setup import JARVIS
from crew_solver.game.trick import Trick
from crew_solver.wording import Either, Phrase, say

_MOST_CHOICES = 2
_MOST_NOTES = 3
"""With so many on a trick, what it does on the side is left to the plan."""


def notes_on(story: Story) -> list[tuple[Phrase, ...]]:
    """No trick is without one."""
    choices, notes = choices_that_matter(story), []
    for number, trick in story.tricks.items():
        reasons = [each.phrase for each in choices if each.card in trick.cards][:_MOST_CHOICES]
        found = [*_achievements(story, number), *reasons]
        if number in story.to_come:
            found = _with_its_part_in_the_line(story, number, found, reasons)
        notes.append(tuple(found or [_plain_note(trick)]))
    return notes


def _with_its_part_in_the_line(
    story: Story, number: int, told: Sequence[Phrase], reasons: Sequence[Phrase]
) -> list[Phrase]:
    """For a trick that is still to come. The reasons for its cards are among what is `told`."""
    found = [*told, *_dangers_removed(story, number, told)]
    has_a_point = bool(found)
    entry = _an_entry(story, number, found)
    if not has_a_point:
        found += _progress(story, number, is_an_entry=bool(entry))
    found += entry
    if has_a_point and len(found) < _MOST_NOTES:
        aside = _cleared_on_the_side(story, number, found)
        if number in story.counting:
            cards = _not_named(story.tricks[number].cards, reasons)
            aside += voids_by_following(story, number, cards)
        found += aside[: _MOST_NOTES - len(found)]
    return [*found, *_cards_that_arrive(story, number)]


def worth_showing(
    tricks: Sequence[Trick], notes: Sequence[tuple[Phrase, ...]]
) -> list[tuple[Phrase, ...]]:
    """Beside the cards of a trick, a note that only names its winner says nothing."""
    return [
        () if its_notes == (_plain_note(trick),) else its_notes
        for trick, its_notes in zip(tricks, notes, strict=True)
    ]


def _plain_note(trick: Trick) -> Phrase:
    return say("{seat} takes the trick.", seat=trick.winner)


def _achievements(story: Story, number: int) -> Iterator[Phrase]:
    trick = story.tricks[number]
    best, prizes = trick.winning_card, story.prizes(number)
    own_tasks = [task.card for task in story.game.tasks if task.owner == trick.winner]
    taken_too = [card for card in prizes if card is not best]
    if prizes == [best] and best in own_tasks:
        yield say("{seat} wins with its own task, {card}.", seat=trick.winner, card=best)
    elif prizes == [best]:
        yield say("{card} wins its trick.", card=best)
    elif best in prizes and best in own_tasks:
        yield say(
            "{seat} wins with its own task, {card}, and takes {cards} too.",
            seat=trick.winner,
            card=best,
            cards=taken_too,
        )
    elif best in prizes:
        yield say(
            "{seat} wins with {card}, and takes {cards} too.",
            seat=trick.winner,
            card=best,
            cards=taken_too,
        )
    elif prizes:
        yield say("{seat} wins {cards} with {best}.", seat=trick.winner, cards=prizes, best=best)
        if best in story.to_win:
            yield say("{card} wins its trick.", card=best)
    if story.is_owed(number):
        yield say(
            "{seat} wins a trick that it has to win, with {best}.", seat=trick.winner, best=best
        )
    if story.seats_take_turns and number % len(story.game.seats) == 0:
        yield say("All seats are level again.")


def _not_named(cards: Iterable[Card], told: Sequence[Phrase]) -> list[Card]:
    named = {card for note in told for card in cards_in(note)}
    return [card for card in cards if card not in named]


def _dangers_removed(story: Story, number: int, told: Sequence[Phrase]) -> list[Phrase]:
    """In the last trick, nobody needs to be told that a card is out of the game."""
    if story.before[number].tricks_left == 1:
        return []
    trick = story.tricks[number]
    notes = [
        say("{seat} discards {card} safely.", seat=story.holder(card), card=card)
        if story.is_discarded(card) and card.suit is not ROCKET
        else say("{card} goes safely under {best}.", card=card, best=trick.winning_card)
        for card in _not_named(story.dangers(number), told)
    ]
    return notes + [
        say(
            "{seat} discards {card}, by now higher than every {suit} card of the others.",
            seat=story.holder(card),
            card=card,
            suit=card.suit,
        )
        for card in filter(story.is_a_late_danger, _not_named(trick.cards, told))
    ]


def _an_entry(story: Story, number: int, told: Sequence[Phrase]) -> list[Phrase]:
    """Unless the notes on the trick have named the card that wins it."""
    keep = story.keep_of(story.tricks[number].winning_card)
    if not keep or keep.role is not Role.ENTRY or not _not_named([keep.card], told):
        return []
    purpose = story.purpose_of(keep)
    return [
        say("{seat} wins with {card}, {purpose}.", seat=keep.seat, card=keep.card, purpose=purpose)
    ]


def _cleared(story: Story, cards: Iterable[Card]) -> list[Phrase]:
    """A clause for each later trick that some of these cards would have spoiled."""
    by_trick: dict[int, list[Card]] = {}
    for card in cards:
        obstacle = story.obstacle_with(card)
        if obstacle and obstacle.cause is Cause.SPOILS:
            by_trick.setdefault(obstacle.number, []).append(card)
    return [story.out_of_the_way(spoilers, later) for later, spoilers in by_trick.items()]


def _cleared_on_the_side(story: Story, number: int, told: Sequence[Phrase]) -> list[Phrase]:
    """The discards that the notes have not named, and the voids that are of use later."""
    cards = _not_named(story.tricks[number].cards, told)
    notes = []
    if cleared := _cleared(story, filter(story.is_discarded, cards)):
        notes.append(say("The trick also gets {clauses:list}.", clauses=cleared))
    for card in cards:
        obstacle, later = story.obstacle_with(card), void_made_by(story, card)
        if story.is_discarded(card) and obstacle and obstacle.cause is not Cause.SPOILS:
            notes.append(say("{clause}.", clause=story.clearing(obstacle, number)))
        elif later and (story.is_discarded(card) or number not in story.counting):
            notes.append(free_to_discard(story, card, later))
    return notes


def _progress(story: Story, number: int, is_an_entry: bool) -> Iterator[Phrase]:
    """How a trick in which no choice mattered fits into the line."""
    trick = story.tricks[number]
    voids = [(card, later) for card in trick.cards if (later := void_made_by(story, card))]
    if cleared := _cleared(story, trick.cards):
        yield say("This gets {clauses:list}.", clauses=cleared)
    yield from (free_to_discard(story, card, later) for card, later in voids[:_MOST_CHOICES])
    if cleared or voids:
        return
    if obstacle := story.first_obstacle_in(number):
        yield say(
            "{seat} is a card nearer to being out of {suit:all} for {card} in trick {trick}.",
            seat=obstacle.seat,
            suit=obstacle.cards[0].suit,
            card=story.plays[obstacle.number][obstacle.seat],
            trick=obstacle.number,
        )
    elif story.seats_take_turns and number + 1 in story.tricks:
        if not story.is_owed(number + 1):
            yield _whose_turn(story, number)
    elif trick.winner != trick.leader and number + 1 in story.tricks and not is_an_entry:
        yield from _the_lead_passes(story, number)


def _whose_turn(story: Story, number: int) -> Phrase:
    """For a trick after which the seats are not level."""
    won = {seat: story.before[number + 1].tricks_won(seat) for seat in story.game.seats}
    behind = [seat for seat in story.game.seats if won[seat] < max(won.values())]
    return say("The next trick has to go to {seats}.", seats=Either(behind))


def _the_lead_passes(story: Story, number: int) -> Iterator[Phrase]:
    """If the leader has to lose tricks, or the next one is of use and its suit needs that."""
    trick, following = story.tricks[number], number + 1
    if story.avoids_tricks(trick.leader):
        yield say(
            "{seat} takes the lead off {leader} with {best}.",
            seat=trick.winner,
            leader=trick.leader,
            best=trick.winning_card,
        )
        return
    suit = story.tricks[following].cards[0].suit
    is_of_use = (
        following in story.counting
        or story.first_obstacle_in(following)
        or story.dangers(following)
    )
    has_none = not of_suit(story.before[number].cards_of(trick.leader), suit)
    if is_of_use and has_none and not story.could_lead(trick.leader, following):
        yield say(
            "{seat} takes the lead with {best}: this line goes on with a {suit} lead, and {leader} "
            "has none to lead.",
            seat=trick.winner,
            best=trick.winning_card,
            suit=suit,
            leader=trick.leader,
        )


def _cards_that_arrive(story: Story, number: int) -> Iterator[Phrase]:
    before = story.before[number]
    vital = story.to_take | story.to_win | story.in_the_way_of(story.counting)
    vital |= story.winners | story.leads if story.limits_who_wins else story.leads_that_count
    for card in story.tricks[number].cards:
        under = before.face_down.get(card)
        if not under or under not in story.trick_of:
            continue
        if under in vital or story.keep_of(under) or story.has_to_go_safely(under, JARVIS):
            yield _turns_up(story, under)
    if before.draw_ahead and before.draws and len(story.tricks) > 1:
        drawn = [
            say("{seat} {card}", seat=story.game.neighbour(seat), card=card)
            for seat, card in before.draws.items()
        ]
        yield say("Then the cards are drawn: {drawn}.", drawn=drawn)


def _turns_up(story: Story, card: Card) -> Phrase:
    later = story.trick_of[card]
    if card in story.winners:
        return say("JARVIS turns up {card}, which wins trick {trick}.", card=card, trick=later)
    return say("JARVIS turns up {card}, to play it in trick {trick}.", card=card, trick=later)
