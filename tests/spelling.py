"""Games typed as people type them."""

from crew_solver.game.cards import SUITS, in_order, of_suit

WORDS = {
    "english letters": "P B G Y R",
    "turkish letters": "P M Y S R",
    "english words": "pink blue green yellow rocket",
    "turkish words": "pembe mavi yeşil sarı roket",
    "plain turkish": "pembe mavi yesil sari roket",
    "turkish capitals": "PEMBE MAVİ YEŞİL SARI ROKET",
    "T for rockets": "P B G Y T",
    "red and black": "red blue green yellow black",
    "trumps": "pink blue green yellow trump",
    "german": "rot blau grün gelb Rakete",
}


def typed(game, random):
    """The game in one of the many ways that people type one."""
    style = random.choice(list(WORDS))
    names = dict(zip(SUITS, WORDS[style].split(), strict=True))
    case = random.choice([str, str.lower]) if "capitals" not in style else str
    gap = random.choice(["", " "])
    rank_first, runs, between = (
        random.random() < 0.4,
        random.random() < 0.5,
        random.choice([", ", "; ", ","]),
    )

    def group(cards):
        ranks, suit = gap.join(str(card.rank) for card in cards), case(names[cards[0].suit])
        return f"{ranks}{gap}{suit}" if rank_first else f"{suit}{gap}{ranks}"

    def hand(seat):
        cards = game.hands[seat]
        if seat == "JARVIS":
            return between.join(f"{group([c])}/{group([game.face_down[c]])}" for c in cards)
        suits = [of_suit(cards, suit) for suit in SUITS if of_suit(cards, suit)]
        if random.random() < 0.2:
            return "".join(
                f"\n    {names[s[0].suit]}: {' '.join(str(c.rank) for c in s)}" for s in suits
            )
        text = between.join(map(group, suits if runs else [[card] for card in in_order(cards)]))
        return f"[{text}]" if random.random() < 0.2 else text

    def task(each):
        return group([each.card]) + (f"{gap}({each.token.worded()})" if each.token else "")

    keys = random.choice(
        [
            "mission hands tasks",
            "MISSION Hands Tasks",
            "görev kartlar hedefler",
            "GÖREV KARTLAR HEDEFLER",
        ]
    ).split()
    rest = random.choice([seat for seat in game.seats if seat != "JARVIS"] + [None])
    lines = [f"{keys[0]}: {game.mission}", f"{keys[1]}:"]
    lines += [f"  {seat}: {'rest' if seat == rest else hand(seat)}" for seat in game.seats]
    lines.append(f"{keys[2]}:")
    for seat in game.seats:
        lines.append(
            f"  {case(seat)}: {between.join(task(t) for t in game.tasks if t.owner == seat)}"
        )
    return "\n".join(lines)
