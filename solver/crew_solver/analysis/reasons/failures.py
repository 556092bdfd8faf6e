"""What goes wrong at the ends of a proof, in few words."""

from collections.abc import Iterator, Sequence

from crew_solver.analysis.reasons.words.parts import flawed_cards
from crew_solver.game.cards import Card, in_order
from crew_solver.prover import facts
from crew_solver.prover.facts import Trouble
from crew_solver.prover.proof import ByCases, Proof, Step
from crew_solver.wording import Either, Phrase, say, say_count


def failures_of(proof: Proof) -> list[Phrase]:
    """A clause for each different thing that goes wrong at the end of a case."""
    ends = list(_ends(proof))
    told = [end for end in ends if not any(_says_more(other, end) for other in ends)]
    return list({repr(failure): failure for failure in map(_failure, told)}.values())


def _says_more(one: Step, other: Step) -> bool:
    """Then its clause is true of both."""
    match one.fact, other.fact:
        case facts.Spoiled(trick, winner), facts.TooLow() as too_low:
            is_alike = (trick, winner) == (too_low.trick, too_low.seat)
            return is_alike and _task_that_falls(one) == _task_that_falls(other)
        case facts.TooFewHarmless(playable), facts.TooFewHarmless(fewer):
            return playable.seat == fewer.seat and set(playable.tasks) > set(fewer.tasks)
    return False


def _task_that_falls(step: Step) -> facts.Aim | None:
    return next((need.fact.aim for need in step.needs if isinstance(need.fact, facts.Falls)), None)


def how_it_ends(proof: Proof) -> Phrase | None:
    """A clause for a reader who does not get the steps. None unless every case ends alike."""
    ends, failures = list(_ends(proof)), failures_of(proof)
    if len(ends) == 1 and isinstance(ends[0].fact, facts.NoOtherWinner):
        return _no_winner(ends[0].fact.trick, ends[0].needs)
    if len(ends) == 1:
        return _a_task_drawn(ends[0]) or failures[0]
    return failures[0] if len(failures) == 1 else None


def entries_of(proof: ByCases) -> facts.Entries | None:
    """If its cases are the entries for a trick."""
    fact = _ground_for_the_cases(proof)
    return fact if isinstance(fact, facts.Entries) else None


def first_win_in(proof: ByCases) -> facts.FirstWin | None:
    """If its cases are the cards with which a seat may first win a trick."""
    fact = _ground_for_the_cases(proof)
    return fact if isinstance(fact, facts.FirstWin) else None


def is_on_the_winners_of_a_seat(proof: ByCases) -> bool:
    """The ends of its cases are about cards that the mission does not name."""
    fact = _ground_for_the_cases(proof)
    return isinstance(fact, facts.CanWin) and fact.seat is not None


def _ground_for_the_cases(proof: ByCases) -> facts.Fact | None:
    return proof.support[0].fact if proof.support else None


def no_way_to_win(aim: facts.Aim) -> Phrase:
    return say("{seat} has no way to win {card}", seat=aim.taker, card=aim.card)


def _ends(proof: Proof) -> Iterator[Step]:
    if isinstance(proof, Step):
        yield proof
    elif entries_of(proof) or first_win_in(proof) or is_on_the_winners_of_a_seat(proof):
        yield proof.support[0]
    else:
        for case in proof.cases:
            yield from _ends(case.proof)


def _a_task_drawn(end: Step) -> Phrase | None:
    """If a seat has to play a task to a trick that its owner is too low for: who, and why."""
    fact, falls = end.fact, end.needs[0].fact if end.needs else None
    if not isinstance(fact, facts.TooLow) or not isinstance(falls, facts.Falls):
        return None
    if fact.has_played:
        return None
    (card, holder, taker), higher = falls.aim, Either(fact.rival_cards)
    if not fact.rival:
        cause = say("{seat} can only discard", seat=taker)
    elif holder == taker:
        cause = say("it loses to {rival}'s {cards}", rival=fact.rival, cards=higher)
    else:
        cause = say(
            "{seat} cannot beat {rival}'s {cards}", seat=taker, rival=fact.rival, cards=higher
        )
    if falls.is_on_the_table:
        return say("{card} goes to the wrong seat, since {cause}", card=card, cause=cause)
    return say(
        "{seat} has to play {card} to trick {trick}, where {cause}",
        seat=holder,
        card=card,
        trick=fact.trick,
        cause=cause,
    )


def _failure(step: Step) -> Phrase:
    """In few words, and so that like failures get the same words."""
    if fallen := _task_that_falls(step):
        task, _, taker = fallen
        if isinstance(step.fact, facts.TooLow):
            return say("{card} falls in a trick that {seat} cannot take", card=task, seat=taker)
        return say("{card} falls in a trick that {seat} cannot safely take", card=task, seat=taker)
    match step.fact:
        case facts.CannotShed(aim, _, _, seat, flaws) if flaws:
            return _cannot_get_rid(seat, flawed_cards(flaws), aim.card)
        case facts.CannotShed(aim, way, _, seat):
            return say(
                "{seat} cannot run out of {suit:all} in time for {card}",
                seat=seat,
                suit=way.led,
                card=aim.card,
            )
        case facts.TooManyToShed(seat, cards, _, card):
            return _cannot_get_rid(seat, cards, card)
        case facts.CannotPlay(aim, _, _, seat):
            return say("{seat} has to spoil the trick of {card}", seat=seat, card=aim.card)
        case facts.Ways(aim) | facts.NobodyLeads(aim):
            return no_way_to_win(aim)
        case facts.Circle(early, late, True):
            return say(
                "{cards} block each other: each has to wait for the other",
                cards=in_order([early, late]),
            )
        case facts.Circle(early, late) if facts.Ordered(late, early) in step.facts:
            return say(
                "{early} would have to go before {late}, and the order forbids that",
                early=early,
                late=late,
            )
        case facts.Circle(early, late):
            return say("{early} has to go before {late}, and cannot", early=early, late=late)
        case facts.NeededTwice(needed, cards) if needed not in cards:
            return say("the tricks of {cards} both need {card}", card=needed, cards=cards)
        case facts.CannotShare(cards) | facts.NeededTwice(_, cards):
            return say("{cards} stand in each other's way", cards=cards)
        case facts.TooFewRounds(_, cards, Card() as later):
            return say(
                "{cards} would have to be won before {card}, and cannot", cards=cards, card=later
            )
        case facts.TooFewRounds(suit):
            return say("there are too few {suit} tricks", suit=suit)
        case facts.CanWin(needed=1, seat=str(seat)):
            return say("{seat} ends up a trick short", seat=seat)
        case facts.TooFewWinners(seat) | facts.CanWin(seat=str(seat)):
            return say("{seat} has too few cards that can win a trick", seat=seat)
        case facts.TooFewHarmless(playable) | facts.ForTheLast(playable):
            seat, tasks = playable.seat, Either(playable.tasks)
            return say("{seat} has to spoil the trick of {card}", seat=seat, card=tasks)
        case facts.CanWin(()):
            return say("the cards that had to win a trick are all gone")
        case facts.CanWin(cards, able, needed) if not able or (
            needed == len(cards) and able != cards
        ):
            unable = [card for card in cards if card not in able]
            return say("{cards} can no longer win a trick", cards=unable)
        case facts.CanWin(cards):
            return say("too few of {cards} can still win a trick", cards=cards)
        case facts.TooManyRounds(card, shedding):
            return say(
                "too few tricks are left to get rid of {cards} before {card}",
                cards=shedding.cards,
                card=card,
            )
        case facts.TooFewTricks() | facts.TricksTaken() | facts.TooManyTasks():
            return say("there are too few tricks for all that has to happen")
        case facts.TooManyDiscards(seat):
            return say("{seat} gets too few discards", seat=seat)
        case facts.ShortRun(seat, needed):
            return say("{seat} cannot win the next {count} tricks", seat=seat, count=needed)
        case facts.BoundToWin(seat):
            return say("{seat} cannot help winning a trick that it may not win", seat=seat)
        case facts.Stranded(seat, rockets):
            return say("{seat} cannot safely get rid of {cards}", seat=seat, cards=rockets)
        case facts.NineWins(cards):
            return say_count(
                "{cards} cannot safely be discarded or trumped, so it wins a trick",
                "{cards} block each other: the first of them to be played wins a trick",
                len(cards),
                cards=cards,
            )
        case facts.Entries(card, seats, is_last_trick=True):
            return say_count(
                "{seats} would have to lead for {card}, and is not on lead",
                "{seats} would have to lead for {card}, and neither is on lead",
                len(seats),
                seats=Either(seats),
                card=card,
            )
        case facts.Entries(card, seats) | facts.NoFirstEntry(card, seats):
            return _no_entry(card, seats, step.needs)
        case facts.FirstWin(seat, task):
            return say(
                "{seat} cannot safely win a first trick, and needs {card}", seat=seat, card=task
            )
        case facts.CannotLead(aim, _, (seat,)):
            return say(
                "{seat} is left on lead, with nothing to lead that lets {taker} win {card}",
                seat=seat,
                taker=aim.taker,
                card=aim.card,
            )
        case facts.CannotLead(aim):
            return say(
                "no seat that could lead for {card} can safely get the lead in time", card=aim.card
            )
        case facts.LockedOut(seat, Card() as card):
            return say(
                "{seat} can win no more tricks, and still needs {card}", seat=seat, card=card
            )
        case facts.LockedOut(seat):
            return say("{seat} can win no more tricks, and still needs one", seat=seat)
        case facts.NoExit(seat, card):
            return say("{seat} has no safe lead after {card}", seat=seat, card=card)
        case facts.NothingToPlay(flaws=flaws) if flaws:
            return _too_soon(flaws)
        case facts.TooLow(trick, seat):
            return say("{seat} cannot take trick {trick}", seat=seat, trick=trick)
        case facts.Spoiled(trick, seat):
            return say("{seat} cannot safely take trick {trick}", seat=seat, trick=trick)
        case facts.MayNotTake(trick):
            return _wrong_winner(trick)
        case facts.NoOtherWinner(trick):
            plain = say("trick {trick} cannot be finished without a loss", trick=trick)
            return _no_winner(trick, step.needs) or plain
        case _:
            return say("the mission fails")


def _no_entry(card: Card, seats: Sequence[str], needs: Sequence[Step]) -> Phrase:
    must_lead = needs[0].fact if needs else None
    if isinstance(must_lead, facts.MustLead) and must_lead.waits_for:
        return say(
            "{first} has to go before {card}, and after that the lead cannot safely be with "
            "{seats}",
            first=must_lead.waits_for,
            card=card,
            seats=Either(seats),
        )
    return say(
        "{seats} needs the trick just before that of {card}, and cannot safely win it",
        seats=Either(seats),
        card=card,
    )


def _cannot_get_rid(seat: str, cards: facts.Cards, later: Card) -> Phrase:
    return say(
        "{seat} cannot get rid of {cards} in time for {card}", seat=seat, cards=cards, card=later
    )


def _too_soon(flaws: Sequence[facts.Flaw]) -> Phrase:
    cards = Either(flawed_cards(flaws))
    earlier = [flaw.other for flaw in flaws if isinstance(flaw.other, Card)]
    if len(earlier) < len(flaws):
        return say("{cards} falls too soon", cards=cards)
    return say(
        "{cards} falls too soon, before {tasks} is won",
        cards=cards,
        tasks=Either(in_order(set(earlier))),
    )


def _wrong_winner(trick: int) -> Phrase:
    """It names no seat, since the cases of one trick would then seem to fail in different ways."""
    return say("trick {trick} goes to a seat that may not win it", trick=trick)


def _no_winner(trick: int, obstacles: Sequence[Step]) -> Phrase | None:
    """Each seat that could win the trick meets one of the obstacles. None if they differ a lot."""
    spoiled = [step.fact for step in obstacles if isinstance(step.fact, facts.Spoiled)]
    barred = [step.fact for step in obstacles if isinstance(step.fact, facts.MayNotTake)]
    if barred and not spoiled:
        return _wrong_winner(trick)
    flaws = [flaw for fact in spoiled for flaw in fact.flaws]
    troubles = {flaw.trouble for flaw in flaws}
    cards = Either(flawed_cards(flaws))
    if not barred:
        if troubles == {Trouble.TASK_OF_ANOTHER}:
            return say("{cards} falls to the wrong seat", cards=cards)
        if troubles == {Trouble.MAY_NOT_WIN}:
            return say("{cards} wins trick {trick}, and may not", cards=cards, trick=trick)
        if troubles <= {Trouble.WAITS, Trouble.COMES_LATER, Trouble.FOR_THE_LAST_TRICK}:
            return _too_soon(flaws)
        return _a_seat_with_no_safe_card(spoiled)
    return None


def _a_seat_with_no_safe_card(spoiled: Sequence[facts.Spoiled]) -> Phrase | None:
    """Against another winner, the flaws are those of every card that the seat may play."""
    against_another = [fact for fact in spoiled if fact.seat != fact.winner and not fact.has_played]
    if not against_another or len({fact.seat for fact in spoiled}) > 1:
        return None
    fact = against_another[0]
    cards = flawed_cards(fact.flaws)
    return say_count(
        "{seat} has to play {cards}, which spoils trick {trick}",
        "{seat} has to play {cards}, and each of them spoils trick {trick}",
        len(cards),
        seat=fact.seat,
        cards=Either(cards),
        trick=fact.trick,
    )
