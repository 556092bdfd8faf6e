"""The plan of a line: which card is hard to win, what stands in its way, and what must be kept."""

from collections.abc import Iterator, Sequence
from heapq import nlargest

from crew_solver.analysis.walkthrough import special_plans
from crew_solver.analysis.walkthrough.story import Cause, Obstacle, Role, Story
from crew_solver.game import goals
from crew_solver.game.cards import ROCKET, Card, Suit, in_order, of_suit
from crew_solver.game.setup import JARVIS
from crew_solver.game.trick import may_follow_with
from crew_solver.wording import Phrase, say, say_count

_MOST_OTHER_CARDS = 3
_MOST_KEEPS = 4
_MOST_FACE_DOWN_CARDS = 4


def plan_of(story: Story) -> list[Phrase]:
    if not story.to_come:
        return []
    plan = list(special_plans.plan_for_the_rules(story))
    scoring = [number for number in story.counting if story.prizes(number)]
    hardest = max(scoring, key=lambda number: difficulty(story, number), default=None)
    ways = {number: way for number in scoring if (way := _unusual_way(story, number, hardest))}
    if hardest and _obstacles_of(story, hardest):
        is_one_of_many = len(scoring) > 1 and not _has_to_wait(story, hardest)
        plan += _the_hard_card(story, hardest, is_one_of_many)
        for number in (hardest, *_tasks_given_away(story, hardest)):
            ways.pop(number, None)
    elif scoring and not plan:
        plan.append(_nothing_in_the_way(story, scoring))
    told = nlargest(_MOST_OTHER_CARDS, ways, key=lambda number: difficulty(story, number))
    plan += [ways[number] for number in sorted(told)]
    plan += _what_to_keep(story, [number for number in scoring if number not in told], hardest)
    plan += special_plans.the_last_trick(story)
    if len(scoring) > 1:
        order = [card for number in scoring for card in _by_token(story, number)]
        plan.append(say("The cards are won in this order: {cards:code}.", cards=order))
    return [*plan, *_face_down_cards(story)]


def _by_token(story: Story, number: int) -> list[Card]:
    """The cards of one trick are won together, but named in the order that is asked for."""
    prizes = story.prizes(number)

    def waits_for(card: Card) -> int:
        return sum(goals.NoLater(early, card) in story.goals for early in prizes)

    return sorted(prizes, key=waits_for)


def _obstacles_of(story: Story, number: int) -> list[Obstacle]:
    return [obstacle for obstacle in story.obstacles if obstacle.number == number]


def _tasks_given_away(story: Story, number: int) -> list[int]:
    """The tricks whose only task is discarded to clear the way for this one."""
    cards = (card for obstacle in _obstacles_of(story, number) for card in obstacle.cards)
    return [
        story.trick_of[card]
        for card in cards
        if story.prizes(story.trick_of[card]) == [card] and story.is_discarded(card)
    ]


def _has_to_wait(story: Story, number: int) -> bool:
    return any(goals.InLastTrick(card) in story.goals for card in story.prizes(number))


def difficulty(story: Story, number: int) -> tuple[bool, bool, int]:
    """Of a trick that counts. It serves only to compare."""
    cards = sum(len(obstacle.cards) for obstacle in _obstacles_of(story, number))
    is_hard = cards > 0 and _hard_prize(story, number) is not None
    return _has_to_wait(story, number), is_hard, cards


def _hard_prize(story: Story, number: int) -> Card | None:
    """One that its seat could not simply win with a high card of the suit, in any line."""
    winner, position = story.tricks[number].winner, story.game.position
    own = position.cards_of(winner)
    for card in story.prizes(number):
        higher = [other for other in of_suit(position.holders(), card.suit) if other.beats(card)]
        if card in own and not set(higher) <= set(own):
            return card
        if card not in own and set(higher).isdisjoint(own):
            return card
    return None


def _the_hard_card(story: Story, number: int, is_one_of_many: bool) -> Iterator[Phrase]:
    hard = _hard_prize(story, number)
    card = hard or story.prizes(number)[0]
    if is_one_of_many and not hard:
        yield say("In this line {card} takes the most preparing.", card=card)
    elif is_one_of_many and any(task.card is card for task in story.game.tasks):
        yield say("The hard task is {card}.", card=card)
    elif is_one_of_many:
        yield say("The hard card is {card}.", card=card)
    obstacles = _obstacles_of(story, number)
    yield _how_it_is_won(story, number, card, is_hard=hard is not None)
    best, led = story.tricks[number].winning_card, story.tricks[number].cards[0].suit
    spoiling = [each for each in obstacles if each.cause is Cause.SPOILS]
    if spoiling:
        cards = [say("{seat}'s {cards}", seat=each.seat, cards=each.cards) for each in spoiling]
        if best is card:
            yield say("In its way: {cards:list}.", cards=cards)
        else:
            yield say("In the way of {best}: {cards:list}.", best=best, cards=cards)
        if low := [c for each in spoiling for c in each.cards if not c.beats(best)]:
            yield _tasks_of_others(story, low, best)
    for other in story.prizes(number):
        if other not in (card, best) and other.suit is not led:
            way = _how_it_is_won(story, number, other, is_hard=False)
            yield say("In the same trick: {way}", way=way)
    yield say("{steps:list}.", steps=_how_the_way_is_cleared(story, obstacles))


def _tasks_of_others(story: Story, cards: Sequence[Card], best: Card) -> Phrase:
    owners = [
        say("{card} has to go to {seat}", card=card, seat=story.tricks[story.trick_of[card]].winner)
        for card in cards
    ]
    return say_count(
        "{owners}, so it may not fall under {best}.",
        "{owners}, so they may not fall under {best}.",
        len(cards),
        owners=owners,
        best=best,
    )


def _unusual_way(story: Story, number: int, hardest: int | None) -> Phrase | None:
    """For a card that is discarded, taken with a rocket, or wins after its way is cleared."""
    trick = story.tricks[number]
    prizes, best, led = story.prizes(number), trick.winning_card, trick.cards[0].suit
    if best.suit is ROCKET and best in story.to_win:
        return None  # The plan for the special rule has told it.
    discards = [card for card in prizes if card is not best and card.suit is not led]
    if discards or best.suit is not led:
        way = _how_it_is_won(story, number, [*discards, *prizes][0], is_hard=False)
        return say("Trick {number}: {way}", number=number, way=way)
    told = {
        card
        for each in story.obstacles
        if each.number < number or each.number == hardest
        for card in each.cards
    }
    obstacles = [each for each in _obstacles_of(story, number) if not told.issuperset(each.cards)]
    if obstacles and _hard_prize(story, number) is best:
        return say(
            "For {card} to win trick {number}, {steps:list}.",
            card=best,
            number=number,
            steps=_how_the_way_is_cleared(story, obstacles),
        )
    return None


def _has_none(story: Story, seat: str, suit: Suit) -> bool:
    return not of_suit(story.game.position.cards_of(seat), suit)


def _out_of(story: Story, card: Card, suit: Suit) -> Phrase:
    """The start of a clause on a card that is played in place of following the suit."""
    seat = story.holder(card)
    if _has_none(story, seat, suit):
        return say("{seat}, with no {suit} card,", seat=seat, suit=suit)
    if story.hides_the_led_suit(card):
        return say("{seat}, with no {suit} card face up,", seat=seat, suit=suit)
    played = story.cards_to_come(seat, before=story.trick_of[card])
    if not of_suit(played, suit) and story.game.position.draw_ahead:
        return say("{seat}, with no {suit} card after the draw,", seat=seat, suit=suit)
    return say("{seat}, once out of {suit:all},", seat=seat, suit=suit)


def _how_it_is_won(story: Story, number: int, card: Card, is_hard: bool) -> Phrase:
    trick, holder = story.tricks[number], story.holder(card)
    winner, best, led = trick.winner, trick.winning_card, trick.cards[0].suit
    if card is best and best.suit is led:
        return say(
            "{seat} has to win with {card} itself, so no higher {suit} card may be played with it.",
            seat=winner,
            card=card,
            suit=led,
        )
    if card is best and _has_none(story, winner, led):
        return say(
            "{seat} has no {suit} card, and plays {card} on a {suit} trick.",
            seat=winner,
            card=card,
            suit=led,
        )
    if card is best:
        return say(
            "{seat} has to run out of {suit}, to play {card} on a {suit} trick.",
            seat=winner,
            card=card,
            suit=led,
        )
    if card.suit is not led and best.suit is not led:
        way = say(
            "{void} discards {card} on a {suit} trick that {seat} trumps with {best}",
            void=_out_of(story, card, led),
            card=card,
            suit=led,
            seat=winner,
            best=best,
        )
    elif card.suit is not led:
        way = say(
            "{void} discards {card} under {seat}'s {best}",
            void=_out_of(story, card, led),
            card=card,
            seat=winner,
            best=best,
        )
    elif best.suit is ROCKET:
        way = say(
            "{void} takes {card} with {best}",
            void=_out_of(story, best, led),
            card=card,
            best=best,
        )
    else:
        way = say(
            "{seat} takes {card} from {holder} with {best}",
            seat=winner,
            card=card,
            holder=holder,
            best=best,
        )
    if not is_hard or card.rank == 9:  # That no card is higher than a 9 goes without saying.
        return say("{clause}.", clause=way)
    return say(
        "{seat} has no higher {suit} card; instead {way}.", seat=winner, suit=card.suit, way=way
    )


def _how_the_way_is_cleared(story: Story, obstacles: Sequence[Obstacle]) -> list[Phrase]:
    """By rounds of the suit, and by discards, in the order in which they start."""
    steps: list[tuple[Phrase, Sequence[Card]]] = []
    drawn = [card for each in obstacles for card in each.cards if not story.is_discarded(card)]
    if drawn:
        steps.append((_rounds(story, in_order(drawn)), drawn))
    for obstacle in obstacles:
        in_turn = sorted(obstacle.cards, key=story.trick_of.__getitem__)
        if discarded := [card for card in in_turn if card not in drawn]:
            steps.append((_discards(story, obstacle.seat, discarded), discarded))
    steps.sort(key=lambda step: _tricks_of(story, step[1]))
    return [_with_its_tricks(step, _tricks_of(story, cards)) for step, cards in steps]


def _tricks_of(story: Story, cards: Sequence[Card]) -> list[int]:
    return sorted({story.trick_of[card] for card in cards})


def _with_its_tricks(step: Phrase, numbers: Sequence[int]) -> Phrase:
    return say_count(
        "{step} (trick {numbers})",
        "{step} (tricks {numbers})",
        len(numbers),
        step=step,
        numbers=numbers,
    )


def _rounds(story: Story, cards: Sequence[Card]) -> Phrase:
    return say_count(
        "one earlier {suit} trick draws {cards} from {seats}",
        "{count} earlier {suit} tricks draw {cards} from {seats}",
        len(_tricks_of(story, cards)),
        suit=cards[0].suit,
        cards=cards,
        seats=list(dict.fromkeys(map(story.holder, cards))),
    )


def _discards(story: Story, seat: str, cards: Sequence[Card]) -> Phrase:
    led = list(dict.fromkeys(story.tricks[story.trick_of[card]].cards[0].suit for card in cards))
    why = say("which by then it cannot follow")
    if all(_has_none(story, seat, suit) for suit in led):
        why = say("which it cannot follow")
    if cards[0].suit is ROCKET:
        return say(
            "{seat} trumps {suits:all}, {why}, with {cards}",
            seat=seat,
            suits=led,
            why=why,
            cards=cards,
        )
    named = [
        say("{card} ({seat}'s task)", seat=story.tricks[story.trick_of[card]].winner, card=card)
        if any(task.card is card for task in story.game.tasks)
        else card
        for card in cards
    ]
    return say(
        "{seat} discards {cards} on {suits:all}, {why}", seat=seat, cards=named, suits=led, why=why
    )


def _nothing_in_the_way(story: Story, scoring: Sequence[int]) -> Phrase:
    if len(scoring) > 1:
        return say("Nothing has to be cleared first, if the right cards are kept.")
    (number,) = scoring
    trick, hands = story.tricks[number], story.before[number].hands
    best, led = trick.winning_card, trick.cards[0].suit
    win = say(
        "on a {suit} lead, {seat}'s {best} can win the trick",
        suit=led,
        seat=trick.winner,
        best=best,
    )
    rivals = [
        seat
        for seat, hand in hands.items()
        if seat != trick.winner
        and any(card.beats(best) and may_follow_with(card, hand, led) for card in hand)
    ]
    if rivals:
        win = say_count(
            "{win} if {seats} stays under it",
            "{win} if {seats} stay under it",
            len(rivals),
            win=win,
            seats=rivals,
        )
    return say("Nothing has to be cleared first: {win}.", win=win)


def _what_to_keep(story: Story, scoring: Sequence[int], hardest: int | None) -> Iterator[Phrase]:
    """Above all for the hard card. A card that is played at once needs no keeping."""
    keeps = [
        keep
        for keep in story.keeps
        if keep.number in scoring
        and story.trick_of[keep.card] > story.to_come[0]
        and (keep.number == hardest or keep.role is Role.WINS or not story.obstacles)
        and keep is story.keep_of(keep.card)
        and not story.has_a_stand_in(keep)
    ]
    keeps.sort(key=lambda keep: keep.number != hardest)
    clauses = [
        say(
            "{seat} keeps {card} {purpose}",
            seat=keep.seat,
            card=keep.card,
            purpose=story.purpose_of(keep),
        )
        for keep in sorted(keeps[:_MOST_KEEPS], key=lambda keep: story.trick_of[keep.card])
    ]
    if clauses:
        yield say("{steps:list}.", steps=clauses)


def _face_down_cards(story: Story) -> Iterator[Phrase]:
    face_down = story.game.position.face_down
    turned_up = {
        card: cover
        for cover, card in face_down.items()
        if story.trick_of.get(cover, story.to_come[-1]) < story.to_come[-1]
    }
    vital = story.to_take | story.to_win | {keep.card for keep in story.keeps}
    columns = [
        say("{card} under {cover}", card=card, cover=cover)
        for card, cover in turned_up.items()
        if card in vital and card in story.trick_of
    ]
    if columns:
        yield say(
            "This line leans on JARVIS's face-down cards, which nobody at the table can see, "
            "above all {cards}.",
            cards=columns[:_MOST_FACE_DOWN_CARDS],
        )
    elif any(_depends_on(story, card, cover) for card, cover in turned_up.items()):
        yield say("This line knows which cards JARVIS turns up, which nobody at the table does.")


def _depends_on(story: Story, card: Card, cover: Card) -> bool:
    """The line plays the turned-up card, or another card there might have had to follow suit."""
    later = [number for number in story.to_come if number > story.trick_of[cover]]
    return card in story.trick_of or any(
        story.plays[number][JARVIS].suit is not story.tricks[number].cards[0].suit
        for number in later
    )
