"""The kinds of harm that a losing card can do."""

from collections.abc import Iterator, Sequence

from crew_solver.analysis.mistakes.instead import kept, turned_up, with_the_better_card
from crew_solver.analysis.mistakes.moment import Moment
from crew_solver.analysis.walkthrough.story import Cause, Role
from crew_solver.game import goals
from crew_solver.game.cards import ROCKET, Card, in_order, of_suit
from crew_solver.game.trick import best_of
from crew_solver.wording import Either, Phrase, say, say_count

Cost = tuple[Phrase, Phrase]
"""The harm, and what the better card does instead."""


def the_card_itself(moment: Moment) -> Iterator[Cost]:
    story, card = moment.story, moment.card
    position = moment.position
    if goals.InLastTrick(card) in story.goals and position.tricks_left > 1:
        what = say("That played {card}, which had to wait for the last trick.", card=card)
        yield what, kept(moment)
    has_played = {*position.seats_that_have_played(), moment.seat}
    earlier = [
        goal.early
        for goal in story.goals
        if isinstance(goal, goals.NoLater) and goal.late is card
        if goal.early not in {*position.trick_of, *position.table}
    ]
    owners = {goal.card: goal.seat for goal in story.goals if isinstance(goal, goals.Take)}
    owner = owners.get(card)
    holders = position.holders()
    takers = (owner, *moment.possible_winners)
    if any(holders[early] in has_played or owners.get(early) not in takers for early in earlier):
        yield _too_soon(card, earlier), kept(moment)  # One cannot come in this trick either.
    # If a task of the seat is on the table, the first fault is that the card was too low.
    had_to_win = moment.seat in map(owners.get, position.table) and (
        owner == moment.seat or not card.beats(best_of(position.table))
    )
    if owner not in (None, *moment.possible_winners) and not had_to_win:
        yield _thrown_away(moment, owner), kept(moment)
    if earlier:
        yield _too_soon(card, earlier), kept(moment)
    best = moment.trick.winning_card
    overtaking = [each for each in (card, *moment.better) if each.beats(best)]
    if best in story.to_win and best in moment.position.table and overtaking == [card]:
        what = say("That beat {card}, which had to win its trick.", card=best)
        yield what, with_the_better_card(moment)
    if card in story.to_lose and moment.bound_to_win == moment.seat:
        yield say("Nobody could beat {card}, which may not win.", card=card), kept(moment)
    if card in story.to_win and not story.has_a_choice_of_winners:
        yield from _bound_to_be_beaten(moment)


def _bound_to_be_beaten(moment: Moment) -> Iterator[Cost]:
    """For a card that has to win its trick: a later seat can follow only with higher ones."""
    card, table = moment.card, moment.position.table
    if table and not card.beats(best_of(table)):
        return
    for seat, cards in _later_followers(moment):
        if all(each.beats(card) for each in cards):
            what = say(
                "{card} had to win its trick, but {seat} had to follow with {cards}.",
                card=card,
                seat=seat,
                cards=Either(cards),
            )
            yield what, kept(moment)


def _later_followers(moment: Moment) -> Iterator[tuple[str, tuple[Card, ...]]]:
    """The seats that still have to follow suit in this trick, with their cards of the suit."""
    position = moment.position
    led = (*position.table, moment.card)[0].suit
    for seat in position.from_seat(position.leader)[len(position.table) + 1 :]:
        if cards := of_suit(position.hands[seat], led):
            yield seat, in_order(cards)


def _too_soon(card: Card, earlier: Sequence[Card]) -> Phrase:
    return say(
        "That played {card}, which had to wait for {early}.",
        card=card,
        early=in_order(set(earlier)),
    )


def _thrown_away(moment: Moment, owner: str | None) -> Phrase:
    table, seats = moment.position.table, moment.position.seats_that_have_played()
    if table and seats[table.index(best_of(table))] == owner and moment.card.beats(best_of(table)):
        return say(
            "{card} had to go to {seat}, but it overtook {seat}'s {best}.",
            card=moment.card,
            seat=owner,
            best=best_of(table),
        )
    if owner == moment.seat:
        return say(
            "{seat}'s own task, {card}, could not win that trick.", seat=owner, card=moment.card
        )
    return say(
        "That put {card} into a trick that {seat} could not win.", card=moment.card, seat=owner
    )


def played_too_early(moment: Moment) -> Phrase:
    """For a card of which the mission asks something, and which the line plays later."""
    story, card = moment.story, moment.card
    if moment.loses_this_trick():
        if card not in story.to_take and (drawn := _named_cards_drawn(moment)):
            return drawn
    elif card in story.to_take and story.taker(card) != moment.trick.winner:
        return say(
            "With {card} in it, {seat} had to take that trick, which the winning line below "
            "leaves to {winner}.",
            seat=story.taker(card),
            card=card,
            winner=moment.trick.winner,
        )
    if wasted := _other_winners_wasted(moment):
        return say_count(
            "That spent {card}, which the mission needs in another trick, as {others} has "
            "fallen without winning one.",
            "That spent {card}, which the mission needs in another trick, as {others} have "
            "fallen without winning one.",
            len(wasted),
            card=card,
            others=wasted,
        )
    return say("That spent {card}, which the mission needs in another trick.", card=card)


def _other_winners_wasted(moment: Moment) -> tuple[Card, ...]:
    """Those that could have won a trick for the mission in place of the card."""
    story, table = moment.story, moment.position.table
    if moment.card not in story.to_win:
        return ()
    winners = {trick.winning_card for trick in story.game.tricks}
    if table:
        winners.add(best_of(table))
    return in_order(story.to_win.intersection(story.game.played) - winners)


def a_trick_forced_on_a_seat(moment: Moment) -> Iterator[Cost]:
    seat = moment.wrong_winner
    if seat and moment.story.avoids_tricks(seat):
        what = say("After {card}, {seat} was stuck with that trick.", card=moment.card, seat=seat)
        yield what, with_the_better_card(moment)
    if moment.is_stuck_with_the_trick and moment.story.avoids_tricks(moment.seat):
        yield stuck_with_the_trick(moment), with_the_better_card(moment)


def stuck_with_the_trick(moment: Moment) -> Phrase:
    return say(
        "Nobody could beat {card}, so {seat} was stuck with that trick.",
        card=moment.card,
        seat=moment.seat,
    )


def a_task_missed(moment: Moment) -> Iterator[Cost]:
    if moment.has_one_way and moment.passes_up_a_task():
        what = say("That held back {card}, which had to go in this trick.", card=moment.instead)
        yield what, with_the_better_card(moment)


def a_danger_held_on_to(moment: Moment) -> Iterator[Cost]:
    """Every better card is one that might well win a trick, and must not."""
    story, seat, instead = moment.story, moment.seat, moment.instead
    if (
        all(story.has_to_go_safely(card, seat) for card in moment.better)
        and seat != moment.trick.winner
    ):
        yield (
            say(
                "That passed up a chance for {seat} to get rid of {card}.", seat=seat, card=instead
            ),
            say("In the winning line below, {card} goes here, where it cannot win.", card=instead),
        )


def a_card_held_on_to(moment: Moment) -> Iterator[Cost]:
    """The fault is not in the card played if several lose, or if the line just throws it away."""
    story, card = moment.story, moment.card
    if not moment.has_one_way or not story.is_discarded(moment.instead):
        return
    others = [c for c in moment.position.legal_cards() if c not in (card, moment.instead)]
    if len(others) > 1:
        what = say(
            "That held on to {card}, which {seat} had to play in this trick: {others} would have "
            "lost as well.",
            card=moment.instead,
            seat=moment.seat,
            others=others,
        )
        yield what, with_the_better_card(moment)
    if card in story.trick_of and story.is_discarded(card) and card.suit is not ROCKET:
        what = say(
            "That held on to {card}, which {seat} had to play in this trick.",
            card=moment.instead,
            seat=moment.seat,
        )
        yield what, with_the_better_card(moment)


def a_trick_given_up(moment: Moment) -> Iterator[Cost]:
    """The card is on top for now, and yet every better card is a higher one."""
    card, seat, table = moment.card, moment.seat, moment.position.table
    is_on_top = bool(table) and card.beats(best_of(table))
    is_bound_to_lose = seat == moment.trick.winner and seat not in moment.possible_winners
    if is_on_top and is_bound_to_lose and all(each.beats(card) for each in moment.better):
        what = say(
            "{card} was too low: after it {seat} could not win the trick.", card=card, seat=seat
        )
        yield what, with_the_better_card(moment)


def who_wins_the_trick(moment: Moment) -> Iterator[Cost]:
    trick, table = moment.trick, moment.position.table
    winner = trick.winner
    rivals = [card for card in trick.cards if card.suit in (trick.cards[0].suit, ROCKET)]
    best = best_of(table or [card for card in rivals if card is not moment.instead] or rivals)
    comparable = moment.better if table else of_suit(moment.better, moment.card.suit)
    all_better_overtake = all(card.beats(best) for card in comparable)
    if winner == moment.seat and not moment.card.beats(best) and all_better_overtake:
        yield _too_low(moment, best), with_the_better_card(moment)
    wins = trick.winning_card
    all_better_stay_under = not any(card.beats(wins) for card in comparable)
    if winner != moment.seat and moment.card.beats(wins) and all_better_stay_under:
        yield _too_high(moment), with_the_better_card(moment)


def _too_high(moment: Moment) -> Phrase:
    winner, best = moment.trick.winner, moment.trick.winning_card
    if moment.card.suit is ROCKET and best.suit is not ROCKET:
        return say(
            "{card} trumped a trick that {seat} could have won with {best}.",
            card=moment.card,
            seat=winner,
            best=best,
        )
    hand = of_suit(moment.position.hands[winner], best.suit)
    has_a_choice = best in hand and any(card.beats(best) for card in hand)
    if not has_a_choice or winner in moment.possible_winners:
        return say(
            "{card} was too high for {seat} to win the trick with {best}.",
            card=moment.card,
            seat=winner,
            best=best,
        )
    return say(
        "{card} was too high: after it {seat} could not win the trick.",
        card=moment.card,
        seat=winner,
    )


def _too_low(moment: Moment, best: Card) -> Phrase:
    if moment.position.table:
        return say("{card} let the trick go: it does not beat {best}.", card=moment.card, best=best)
    seat = moment.story.holder(best)
    followers = of_suit(moment.position.hands[seat], moment.card.suit)
    if followers and all(card.beats(moment.card) for card in followers):
        return say(
            "{card} was too low a lead: {seat} has to follow with a higher card.",
            card=moment.card,
            seat=seat,
        )
    return say(
        "{card} was too low a lead: {seat} can beat it with {best}.",
        card=moment.card,
        seat=seat,
        best=best,
    )


def a_card_turned_up(moment: Moment) -> Iterator[Cost]:
    """In the line it is still face down when its suit is led, so that JARVIS need not follow."""
    story, under = moment.story, moment.position.face_down.get(moment.card)
    if not under:
        return
    for number in range(moment.number + 1, story.trick_of.get(moment.card, story.to_come.stop)):
        played = story.plays[number][moment.seat]
        is_free = story.tricks[number].cards[0].suit is under.suit and story.is_discarded(played)
        if is_free and (played in story.prizes(number) or story.obstacle_with(played)):
            yield (
                say("That turned up {card}, with which JARVIS has to follow suit.", card=under),
                say(
                    "With {better}, {card} stays face down, so JARVIS can play {other} on the "
                    "{suit} lead in trick {trick} of the winning line below.",
                    better=moment.instead,
                    card=under,
                    other=played,
                    suit=under.suit,
                    trick=number,
                ),
            )


def a_card_left_face_down(moment: Moment) -> Iterator[Cost]:
    """It lies under the only card that wins, and the line has a use for it in the next trick."""
    story, under = moment.story, moment.position.face_down.get(moment.instead)
    if not under or not moment.has_one_way or story.trick_of.get(under) != moment.number + 1:
        return
    if under in story.named | story.leads_that_count or story.keep_of(under):
        what = say("That left {card} face down, under {cover}.", card=under, cover=moment.instead)
        yield what, turned_up(moment, under)


def the_wrong_column(moment: Moment) -> Iterator[Cost]:
    """The two cards would take the same tricks, so the fault is in what lies under them."""
    card, instead, position = moment.card, moment.instead, moment.position
    if card.suit is not instead.suit or not moment.story.named.isdisjoint([card, instead]):
        return
    rivals = [c for c, seat in position.holders().items() if seat != moment.seat]
    if any(
        c.beats(card) != c.beats(instead) for c in of_suit([*rivals, *position.table], card.suit)
    ):
        return
    if under := position.face_down.get(instead):
        gain = say(
            "With {card}, {under} turns up, as in the winning line below.",
            card=instead,
            under=under,
        )
    elif under := position.face_down.get(card):
        gain = say(
            "With {card}, {under} stays face down, as in the winning line below.",
            card=instead,
            under=under,
        )
    else:
        return
    what = say(
        "{card} was as good as {other} in that trick: the difference lay in the face-down cards.",
        card=card,
        other=instead,
    )
    yield what, gain


def what_was_left(moment: Moment) -> Iterator[Cost]:
    obstacle = moment.story.obstacle_with(moment.instead)
    if not obstacle or moment.card in obstacle.cards:
        return
    if obstacle.cause is Cause.SPOILS:
        need = say(
            "{seat} has to be rid of {cards} before {aim}",
            seat=moment.seat,
            cards=obstacle.cards,
            aim=moment.story.aim_of(obstacle.number),
        )
    else:
        need = say(
            "{seat} has to be out of {suit:all} to play {card} in trick {trick}",
            seat=moment.seat,
            suit=moment.instead.suit,
            card=moment.story.plays[obstacle.number][moment.seat],
            trick=obstacle.number,
        )
    yield _a_chance_to_get_rid(moment, obstacle.cards, need)


def an_entry_left_blocked(moment: Moment) -> Iterator[Cost]:
    """The better card would beat the one with which the line gives another seat the lead."""
    story, card, seat = moment.story, moment.instead, moment.seat
    if card in story.winners or card.suit is ROCKET:
        return
    for keep in story.keeps:
        number = story.trick_of[keep.card]
        is_in_the_way = card.suit is keep.card.suit and card.beats(keep.card)
        if keep.role is not Role.ENTRY or number <= moment.number or not is_in_the_way:
            continue
        if story.plays[number][seat].suit is not card.suit:
            need = say(
                "{seat} has to be rid of it before {other} gets the lead with {entry} in trick "
                "{trick}",
                seat=seat,
                other=keep.seat,
                entry=keep.card,
                trick=number,
            )
            yield _a_chance_to_get_rid(moment, [card], need)


def _a_chance_to_get_rid(moment: Moment, cards: Sequence[Card], need: Phrase) -> Cost:
    what = say(
        "{card} used up a chance for {seat} to get rid of {cards}.",
        card=moment.card,
        seat=moment.seat,
        cards=Either(cards),
    )
    instead = say(
        "{card} would have taken that chance: in the winning line below, {need}.",
        card=moment.instead,
        need=need,
    )
    return what, instead


def used_up(moment: Moment) -> Phrase:
    if len(of_suit(moment.position.hands[moment.seat], moment.card.suit)) == 1:
        return say(
            "That used up {card}, {seat}'s last {suit} card.",
            card=moment.card,
            seat=moment.seat,
            suit=moment.card.suit,
        )
    return say(
        "That used up {card}, where {seat} could have spent {other}.",
        card=moment.card,
        seat=moment.seat,
        other=moment.instead,
    )


def no_way_to_finish(moment: Moment) -> Phrase:
    plain = say("After {card}, that trick could only end in a loss.", card=moment.card)
    return _named_cards_drawn(moment) or plain


def _named_cards_drawn(moment: Moment) -> Phrase | None:
    """For a trick that is lost: a seat has to follow with a card that the mission names."""
    for seat, cards in _later_followers(moment):
        if moment.story.named.issuperset(cards):
            return say(
                "After {card}, {seat} had to play {cards}, and that trick could only end in a "
                "loss.",
                card=moment.card,
                seat=seat,
                cards=Either(cards),
            )
    return None


def a_chance_passed_up(moment: Moment) -> Phrase:
    story, best = moment.story, moment.trick.winning_card
    prizes = story.prizes(moment.number)
    if prizes == [best]:
        return say("That passed up the chance for {card} to win this trick.", card=best)
    if len(prizes) == 1 and story.is_discarded(prizes[0]):
        return say(
            "That passed up the chance for {holder} to discard {card} on a trick of {seat}.",
            holder=story.holder(prizes[0]),
            card=prizes[0],
            seat=moment.trick.winner,
        )
    return say(
        "That passed up the chance for {seat} to win {aim} in this trick.",
        seat=moment.trick.winner,
        aim=moment.story.aim_of(moment.number),
    )
