"""The words that a game file may use, in any case, with or without accents."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from crew_solver.game.cards import Suit
from crew_solver.game.logbook import Rule
from crew_solver.game.setup import Claim, Direction, Role
from crew_solver.game.tasks import Token
from crew_solver.wording.spelling import normal

T = TypeVar("T")


def nearest(word: str, known: Iterable[str]) -> str | None:
    from difflib import SequenceMatcher

    typed = normal(word[:100])

    def likeness(other: str) -> float:
        """The second term makes two swapped letters a small slip."""
        match = SequenceMatcher(None, typed, normal(other))
        return 0.8 * match.ratio() + 0.2 * match.quick_ratio()

    best = max(known, key=likeness, default=None)
    return best if best and likeness(best) >= 0.6 else None


def _table(words: Mapping[T, str]) -> dict[str, T]:
    return {word: meaning for meaning, spellings in words.items() for word in spellings.split()}


def _keys(words: Mapping[str, str]) -> dict[str, str]:
    return _table({key: f"{key} {others}" for key, others in words.items()})


GAME_KEYS = _keys(
    {
        "$schema": "",
        "id": "kimlik",
        "mission": "gorev",
        "seats": "players oyuncular",
        "commander": "komutan",
        "pink_nine": "pembe_dokuz",
        "hands": "cards_left kartlar kalan_kartlar",
        "deck": "deste",
        "tasks": "hedefler",
        "order": "sira siralama",
        "rules": "kurallar",
        "roles": "roller",
        "draws": "cekilen cekilenler",
        "distress": "tehlike tehlike_sinyali",
        "played": "tricks oynanan oynananlar",
        "leader": "acan lider",
        "radio": "telsiz",
        "note": "not",
        "expected": "beklenen",
        "first_loss": "",
    }
)
TASK_KEYS = _keys({"card": "kart", "owner": "sahip sahibi", "token": "pul jeton"})
DISTRESS_KEYS = _keys({"direction": "yon", "cards": "kartlar"})
CALL_KEYS = _keys(
    {"seat": "oyuncu", "card": "kart", "claim": "bilgi", "before": "trick before_trick el"}
)
PLAY_KEYS = _keys({"seat": "player oyuncu", "card": "kart"})
PLAY_VERBS = "plays|played|leads|led|follows|discards|with|then|and|oynar|oynadi|acar|acti|atar|ve"
"""A pattern for the words that may stand between a player's name and a card."""

OWN_SUIT_WORDS = _table(
    {
        Suit.PINK: "pink pinks pembe",
        Suit.BLUE: "blue blues mavi",
        Suit.GREEN: "green greens yesil",
        Suit.YELLOW: "yellow yellows sari",
        Suit.ROCKET: "rocket rockets roket roketler",
    }
)
_OTHER_PROGRAMS_SUIT_WORDS = _table(
    {
        Suit.PINK: "red reds rot rosa",
        Suit.BLUE: "blau",
        Suit.GREEN: "grun gruen",
        Suit.YELLOW: "gelb",
        Suit.ROCKET: "black trump trumps t rakete raketen schwarz",
    }
)
SUIT_WORDS = OWN_SUIT_WORDS | _OTHER_PROGRAMS_SUIT_WORDS
TURKISH_COLOURS = {"pembe", "mavi", "yesil", "sari", "roket", "roketler"}
ENGLISH_LETTERS = dict(zip("pbgyr", Suit, strict=True))
TURKISH_LETTERS = dict(zip("pmysr", Suit, strict=True))

TOKENS = (
    {token.value: token for token in Token}
    | {token.replace(">", "<"): token for token in Token}
    | {"ω": Token.OMEGA}
)
RULES = {normal(rule): rule for rule in Rule}
ROLES = _table(
    {
        Role.CHOSEN: "chosen secilen",
        Role.FIRST_FOUR: "first_four ilk_dort",
        Role.LAST: "last son",
        Role.SILENT: "silent sessiz",
    }
)
DIRECTIONS = _table(
    {
        Direction.LEFT: "left clockwise cw sol sola saat_yonunde",
        Direction.RIGHT: "right anticlockwise anti_clockwise counterclockwise counter_clockwise "
        "ccw sag saga saat_yonunun_tersine",
    }
)
CLAIMS = _table(
    {
        Claim.HIGHEST: "highest en_yuksek",
        Claim.LOWEST: "lowest en_dusuk",
        Claim.ONLY: "only tek",
    }
)
IS_CHALLENGE_DECK = _table({True: "challenge zorlu", False: "full standard tam standart"})
IS_DISTRESS_ALLOWED = _table({True: "allowed serbest izinli", False: "no none false hayir yok"})
REST = {"rest", "the_rest", "kalan", "kalanlar", "gerisi"}
NOTHING = {"", "none", "void", "yok", "–", "—"}
"""A plain hyphen is among them, because its normal form is empty."""
